"""What every title's rules build on."""
