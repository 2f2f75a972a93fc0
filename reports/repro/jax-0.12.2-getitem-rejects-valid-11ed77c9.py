# jax 0.12.2, getitem: only when a mask follows a `:`, the key has None and the key has a bool; any dtype
# A valid case raises in the call: ValueError: axis 2 is out of bounds for array of dimension 2
import numpy as np
import jax
import jax.numpy as jnp
jax.config.update('jax_enable_x64', True)
jax.config.update('jax_platforms', 'cpu')

x = jax.device_put(np.array([1.0, 2.0], "float32"))
out = x[None, :, True]
print(np.asarray(out))
