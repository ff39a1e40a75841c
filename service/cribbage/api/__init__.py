"""The HTTP service. It reads requests and writes answers, and decides no rule."""
