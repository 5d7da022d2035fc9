"""TFLite models on LiteRT: the recipes, and the runtime that they are tried on."""
