"""Writes each language's form of protocol.toml."""
