"""The players' aids: standing, plan and tunnel odds. docs/aids.md says how each is worked out."""
