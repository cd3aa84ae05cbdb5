"""Menus, their focus, and notices."""
