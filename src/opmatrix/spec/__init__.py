"""The registry format: YAML to pydantic models, with a place for every fault, compiled to the catalog's records."""
