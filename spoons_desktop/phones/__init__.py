"""Phones as controllers: the server, and what passes between its thread and the game's."""
