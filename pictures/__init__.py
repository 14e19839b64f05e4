"""Makes the icons, the link preview and the README's picture from the real page."""
