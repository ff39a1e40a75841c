"""What a process takes from its host and reports to it: settings, cores, logs and metrics."""
