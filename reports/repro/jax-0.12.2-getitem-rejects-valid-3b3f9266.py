# jax 0.12.2, getitem: when a step needs more than 31 bits, the key has an index array and the rank is at
# least 2
# A valid case raises in the call: OverflowError: Python integer 2147483648 out of bounds for int32
import numpy as np
import jax
import jax.numpy as jnp
jax.config.update('jax_enable_x64', True)
jax.config.update('jax_platforms', 'cpu')

x = jax.device_put(np.array([[1.0, 2.0], [3.0, 4.0]], "float32"))
index = jax.device_put(np.array([1], "int64"))
out = x[index, ::2147483648]
print(np.asarray(out))
