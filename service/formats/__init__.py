"""A file, a frame or a JSON form becomes named columns. One small module a format."""
