"""What build.spec and the build tools share."""
