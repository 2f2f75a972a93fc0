# jax 0.12.2, setitem: only when the value has more axes than the selection; any dtype
# A valid case raises in the call: ValueError: Cannot broadcast to shape with fewer dimensions:
# arr_shape=(1, 2) shape=(2,)
import numpy as np
import jax
import jax.numpy as jnp
jax.config.update('jax_enable_x64', True)
jax.config.update('jax_platforms', 'cpu')

x = jax.device_put(np.array([1.0, 2.0], "float32"))
value = jax.device_put(np.array([[11.0, 12.0]], "float32"))
x = x.at[:].set(value)
print(np.asarray(x))
