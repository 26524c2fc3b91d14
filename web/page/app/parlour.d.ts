// The script that wasm-bindgen writes. Starting the module runs the program's `main`.
export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
