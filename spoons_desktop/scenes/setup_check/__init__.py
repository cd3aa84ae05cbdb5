"""Check my set-up: how close a race this machine can judge, and what is plugged into it."""
