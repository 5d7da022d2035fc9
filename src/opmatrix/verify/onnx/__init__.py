"""What `verify` knows of ONNX: recipes for valid nodes, models made from them, and backends that run those."""
