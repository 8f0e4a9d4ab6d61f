name: Maximum starting health
rules: { startingHealth: maximum }
