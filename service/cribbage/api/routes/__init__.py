"""The operations, grouped as the OpenAPI description groups them."""
