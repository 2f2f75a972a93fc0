# jax 0.12.2, index_put: when the key has an array, the value does not fit the selection and x is empty
# Nothing is raised, though the value does not fit the selection.
import numpy as np
import jax
import jax.numpy as jnp
jax.config.update('jax_enable_x64', True)
jax.config.update('jax_platforms', 'cpu')

x = jax.device_put(np.zeros((0,), "float32"))
index = jax.device_put(np.zeros((0,), "int64"))
value = jax.device_put(np.array([1.0, 2.0], "float32"))
try:
    out = x.at[(index,)].set(value)
    print(np.asarray(out))
except Exception:
    raise SystemExit(0)  # It is right to refuse this call.
raise SystemExit("accepted, though the value does not fit the selection")
