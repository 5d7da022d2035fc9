format: 1
target: litert
dialect: tflite
releases:
  - {release: "2.4", source: probes of the ai-edge-litert 2.4.1 wheel, platform: Linux x86_64}
