export default { plugins: [(await import("foreword/vite")).default()] };
