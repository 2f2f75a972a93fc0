# jax 0.12.2, scatter_nd_add: only when an index is out of range, x is empty, the index has several axes and
# the dtype is float32, float64, float16, bfloat16, complex64 or complex128
# A valid case raises in the backward pass: TypeError: Slice size at index 0 in gather op is out of range,
# must be within [0, 0 + 1), got 1.
import numpy as np
import jax
import jax.numpy as jnp
jax.config.update('jax_enable_x64', True)
jax.config.update('jax_platforms', 'cpu')

x = jax.device_put(np.zeros((0,), "float32"))
index = jax.device_put(np.array([[0]], "int64"))
value = jax.device_put(np.array([1.0], "float32"))
cotangent = jax.device_put(np.zeros((0,), "float32"))
try:
    def f(x, value):
        out = x.at[jnp.unstack(index, axis=-1)].add(value)
        return out
    out, pullback = jax.vjp(f, x, value)
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
grads = pullback(cotangent)
print([np.asarray(t) for t in [grads[0], grads[1]] if t is not None])
