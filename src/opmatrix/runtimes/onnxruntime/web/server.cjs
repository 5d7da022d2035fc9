// Runs models on onnxruntime-web's WebAssembly backend. Each line of input is a request in JSON, and gets one back.
const { Worker, isMainThread, parentPort } = require("node:worker_threads");

const ARRAYS = {
  bool: Uint8Array, float16: Uint16Array, float32: Float32Array, float64: Float64Array,
  int4: Uint8Array, int8: Int8Array, int16: Int16Array, int32: Int32Array, int64: BigInt64Array,
  uint4: Uint8Array, uint8: Uint8Array, uint16: Uint16Array, uint32: Uint32Array, uint64: BigUint64Array,
};

let ort;

function runtime() {
  ort ??= require(require.resolve("onnxruntime-web", { paths: [process.cwd()] }));
  ort.env.wasm.numThreads = 1;
  ort.env.logLevel = "fatal";
  return ort;
}

function tensorFrom({ type, dims, data }) {
  const items = type === "string" ? data : new ARRAYS[type](Uint8Array.from(Buffer.from(data, "base64")).buffer);
  return new (runtime().Tensor)(type, items, dims);
}

function described({ type, dims, data }) {
  const text = () => Buffer.from(data.buffer, data.byteOffset, data.byteLength).toString("base64");
  return { type, dims, data: type === "string" ? data : text() };
}

async function answer({ model, inputs, optimise }) {
  const options = { logSeverityLevel: 4, ...(optimise ? {} : { graphOptimizationLevel: "disabled" }) };
  const session = await runtime().InferenceSession.create(Buffer.from(model, "base64"), options);
  try {
    const feeds = Object.entries(inputs ?? {}).map(([name, value]) => [name, tensorFrom(value)]);
    const results = inputs && (await session.run(Object.fromEntries(feeds)));
    const outputs = results && session.outputNames.map((name) => described(results[name]));
    return { outputs, version: runtime().env.versions.web };
  } finally {
    await session.release();
  }
}

if (isMainThread) {
  // The runtime has a thread of its own, so that one which hangs does not outlive whoever asked.
  const worker = new Worker(__filename, { stdout: true }).on("message", (reply) => console.log(JSON.stringify(reply)));
  worker.stdout.resume(); // what it prints is no reply
  const lines = require("node:readline").createInterface({ input: process.stdin });
  lines.on("line", (line) => worker.postMessage(line)).on("close", () => process.kill(process.pid, "SIGKILL"));
} else {
  parentPort.on("message", async (line) => {
    const failed = (error) => ({
      error: error.message ?? "an exception was not caught inside WebAssembly",
      fatal: !(error instanceof Error) || error instanceof WebAssembly.RuntimeError,
    });
    parentPort.postMessage(await answer(JSON.parse(line)).catch(failed));
  });
}
