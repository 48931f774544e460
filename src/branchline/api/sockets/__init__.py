"""The WebSocket endpoints and their frames."""
