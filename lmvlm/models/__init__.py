"""Chat models: the interface, the OpenAI-compatible client and the embedded server."""
