"""A finished match: the podium, its boards and its charts."""
