"""Games in memory: the commit path, and the broadcast to sockets."""
