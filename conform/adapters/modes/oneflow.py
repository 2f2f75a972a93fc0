"""OneFlow as an nn.Graph."""

from conform.adapters.function import Function, Stages, bound, definition, indented
from conform.adapters.oneflow import NO_KERNEL, OneFlow
from conform.adapters.script import Unspellable


class OneFlowGraph(OneFlow):
    mode = "graph"
    share = 0.003
    patience = 20.0
    most_attempts = 10
    # A graph waits for threads that the import started.
    forks = False
    stages = True
    transforms = ("reverse",)
    keeps_views = False
    proof = "graph.is_compiled"
    uncompiled = "only valid in eager mode|Only eager scalar tensor|A lazy tensor can not be applied"
    # The runtime is left half built, and the next graph aborts.
    poisoned = NO_KERNEL
    grad = ""

    def stage(self, function: Function) -> Stages:
        """A graph gives its gradients only to an optimizer. So each input has a parameter of zeros taken
        from it, which changes no bit, and one step of SGD with a rate of 1 leaves the gradient there.
        """
        variant, body, setup = function.case.variant, function.body, []
        seeds = {output: seed for output, seed in function.seeds.items() if seed}
        if variant.wrt:
            # SGD has no other dtypes, and subtraction no higher ranks.
            if variant.dtype not in ("float32", "float64") or any(len(t.shape) > 5 for t in function.tensors):
                raise Unspellable("no such derivative")
            zeros = ", ".join(f"flow.nn.Parameter(flow.zeros_like({name}))" for name in variant.wrt)
            loss = " + ".join(f"({output} * {seed}).sum()" for output, seed in seeds.items())
            body = [
                *(f"{name} = {name} - self.grads[{place}]" for place, name in enumerate(variant.wrt)),
                *body,
                f"({loss}).backward()" if len(seeds) > 1 else f"{loss}.backward()",
            ]
            start = [
                "super().__init__()",
                "self.grads = grads",
                "self.add_optimizer(flow.optim.SGD(grads, lr=1.0))",
            ]
            setup = [f"grads = flow.nn.ParameterList([{zeros}])", definition("__init__", ["self"], start)]
        arguments = [*function.names, *seeds.values()]
        build = definition("build", ["self", *arguments], [*body, f"return {', '.join(function.results)}"])
        return Stages(
            [
                "\n".join(["class Graph(flow.nn.Graph):", *indented([*setup[1:], build])]),
                "graph = Graph()",
                bound(function.results, f"graph({', '.join(arguments)})"),
            ],
            setup[:1],
            derivatives=[f"grads[{place}]" for place in range(len(variant.wrt))],
        )
