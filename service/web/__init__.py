"""All that knows HTTP: routes, schemas, bodies, problems, logs and metrics."""
