// Enough of CUDA to run device.cu on a CPU. A block is an OS thread, and its threads are coroutines that take
// turns, in an order that alternates, so that a missing barrier shows. Blocks overlap and publish late, so that
// a look-back meets tiles in every state.
#include <ucontext.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <functional>
#include <memory>
#include <thread>
#include <utility>
#include <vector>

#define __device__
#define __global__
#define __shared__ static thread_local
#define __launch_bounds__(threads)

namespace emulator {
struct Dimensions { unsigned x; };
struct Barrier { int arrived = 0, passed = 0; };
constexpr size_t STACK = 1 << 15;
constexpr unsigned RESIDENT_BLOCKS = 48;

struct Block {
    const std::function<void()>& body;
    ucontext_t scheduler, threads[THREADS];
    bool finished[THREADS] = {};
    Barrier all, warps[THREADS / 32];
    unsigned long long posted[2][THREADS];
};
thread_local Block* block;
}  // namespace emulator

thread_local emulator::Dimensions threadIdx, blockIdx, gridDim;

namespace emulator {
inline void wait(Barrier& barrier, int parties) {
    int passed = barrier.passed;
    if (++barrier.arrived == parties) barrier = {0, passed + 1};
    while (barrier.passed == passed) swapcontext(&block->threads[threadIdx.x], &block->scheduler);
}

// Every lane posts a value, and gets the values of its warp.
inline const unsigned long long* exchange(unsigned long long value) {
    Barrier& warp = block->warps[threadIdx.x / 32];
    unsigned long long* posted = block->posted[warp.passed % 2];
    posted[threadIdx.x] = value;
    wait(warp, 32);
    return posted + threadIdx.x / 32 * 32;
}

inline void run_block(const std::function<void()>& body, char* stacks) {
    auto own = std::unique_ptr<Block>(new Block{body});
    block = own.get();
    for (int thread = 0; thread < THREADS; ++thread) {
        ucontext_t& context = block->threads[thread];
        getcontext(&context);
        context.uc_stack = {stacks + thread * STACK, 0, STACK};
        context.uc_link = &block->scheduler;
        makecontext(&context, [] { block->body(), block->finished[threadIdx.x] = true; }, 0);
    }
    for (unsigned turn = blockIdx.x; std::count(block->finished, block->finished + THREADS, false); ++turn) {
        for (int thread = 0; thread < THREADS; ++thread) {
            threadIdx.x = turn % 2 ? THREADS - 1 - thread : thread;
            if (!block->finished[threadIdx.x]) swapcontext(&block->scheduler, &block->threads[threadIdx.x]);
        }
    }
}

template <class... Parameters, size_t... places>
void launch(void (*kernel)(Parameters...), unsigned blocks, void** arguments, std::index_sequence<places...>) {
    std::function<void()> body = [&] { kernel(*static_cast<Parameters*>(arguments[places])...); };
    std::atomic<unsigned> started = 0;
    auto work = [&] {
        std::unique_ptr<char[]> stacks(new char[THREADS * STACK]);
        gridDim.x = blocks;
        // Last first: no kernel may count on the order of its blocks.
        for (unsigned next; (next = started++) < blocks;) blockIdx.x = blocks - 1 - next, run_block(body, stacks.get());
    };
    std::vector<std::thread> others;
    for (unsigned count = 1; count < std::min(blocks, RESIDENT_BLOCKS); ++count) others.emplace_back(work);
    work();
    for (auto& other : others) other.join();
}

// With `sizes`, gives the number of parameters and the size of each, and launches nothing.
template <class... Parameters> int launch(void (*kernel)(Parameters...), unsigned blocks, void** arguments, int* sizes) {
    if (sizes) ((*sizes++ = sizeof(Parameters)), ...);
    else launch(kernel, blocks, arguments, std::index_sequence_for<Parameters...>());
    return sizeof...(Parameters);
}
}  // namespace emulator

inline void __syncthreads() { emulator::wait(emulator::block->all, THREADS); }
template <class T> T __shfl_sync(unsigned, T value, int lane) { return T(emulator::exchange(value)[lane]); }
template <class T> T __shfl_up_sync(unsigned mask, T value, int gap) {
    int lane = threadIdx.x % 32;
    return __shfl_sync(mask, value, lane >= gap ? lane - gap : lane);
}
inline unsigned __ballot_sync(unsigned, bool vote) {
    const unsigned long long* votes = emulator::exchange(vote);
    unsigned bits = 0;
    for (int lane = 0; lane < 32; ++lane) bits |= unsigned(votes[lane]) << lane;
    // A warp that spins on another block lets that block run.
    if (bits && threadIdx.x == 0) std::this_thread::sleep_for(std::chrono::microseconds(200));
    return bits;
}
inline int __popc(unsigned word) { return __builtin_popcount(word); }
inline unsigned long long __umul64hi(unsigned long long a, unsigned long long b) { return __uint128_t(a) * b >> 64; }

inline unsigned long long atomicAdd(unsigned long long* at, unsigned long long value) {
    return std::atomic_ref(*at).fetch_add(value);
}
inline void atomicMin(unsigned long long* at, unsigned long long value) {
    for (auto old = std::atomic_ref(*at).load(); value < old && !std::atomic_ref(*at).compare_exchange_weak(old, value););
}
inline void atomicExch(unsigned long long* at, unsigned long long value) {
    // In a long grid a word is replaced so late that later tiles must add up more than a warp's worth.
    if (gridDim.x > 1) std::this_thread::sleep_for(std::chrono::milliseconds(*at && gridDim.x > 40 ? 100 : blockIdx.x % 3));
    std::atomic_ref(*at).store(value);
}
