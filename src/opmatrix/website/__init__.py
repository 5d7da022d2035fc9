"""The registry as a static site, and a scan as one page."""
