"""Driving the built extension in Chromium, for its tests and its benchmark."""
