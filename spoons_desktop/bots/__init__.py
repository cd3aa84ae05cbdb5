"""Players made of code. They send the commands that people send, and see what people see."""
