// The kernels on a CUDA device. device.py launches them, and defines THREADS and MOST_AXES.
// Offsets have 64 bits. No result depends on the order in which threads run. No header is needed.

using i64 = long long;
using u64 = unsigned long long;
using u32 = unsigned int;
using u16 = unsigned short;
using u8 = unsigned char;
struct alignas(16) u128 { u64 low, high; };

constexpr u32 ALL_LANES = 0xffffffffu;

__device__ inline i64 thread_number() { return i64(blockIdx.x) * THREADS + threadIdx.x; }
__device__ inline bool aligned(const void* address) { return u64(address) % 16 == 0; }

// ---- Offsets

// Innermost axis first. Axis `lookup`, if any, takes its offsets from a table rather than from a stride.
struct Walk {
    i64 offset, rank, lookup;
    i64 size[MOST_AXES], stride[MOST_AXES], shift[MOST_AXES];
    u64 magic[MOST_AXES];
};

// Gives n % size and leaves n / size in n, by a multiplication: a 64-bit division is a long subroutine.
__device__ inline i64 peel(const Walk& walk, int axis, i64& n) {
    i64 whole = n;
    if (axis == walk.rank - 1) return whole;
    if (walk.magic[axis]) n = __umul64hi(n, walk.magic[axis]) >> walk.shift[axis];
    return whole - n * walk.size[axis];
}

struct Place { i64 offset, column, pick; };

__device__ inline Place locate(const Walk& walk, const i64* table, i64 n) {
    Place place = {walk.offset, 0, 0};
    #pragma unroll 1
    for (int axis = 0; axis < walk.rank; ++axis) {
        i64 position = peel(walk, axis, n);
        if (axis == 0) place.column = position;
        if (axis == walk.lookup) place.pick = position;
        place.offset += axis == walk.lookup ? table[position] : position * walk.stride[axis];
    }
    return place;
}

// ---- Moves

// The elements that one 16-byte access holds.
template <class W> union Packet {
    static constexpr int COUNT = 16 / sizeof(W);
    u128 whole;
    W part[COUNT];
};

// The first `count` elements of a packet, `stride` apart. The others are zero.
template <class W> __device__ inline Packet<W> load(const W* from, i64 count, i64 stride = 1) {
    Packet<W> packet = {};
    if (count >= packet.COUNT && stride == 1 && aligned(from)) {
        packet.whole = *reinterpret_cast<const u128*>(from);
    } else {
        #pragma unroll
        for (int k = 0; k < packet.COUNT; ++k) if (k < count) packet.part[k] = from[k * stride];
    }
    return packet;
}

template <class W> __device__ inline void store(W* to, const Packet<W>& packet, i64 count, i64 stride = 1) {
    if (count >= packet.COUNT && stride == 1 && aligned(to)) {
        *reinterpret_cast<u128*>(to) = packet.whole;
    } else {
        #pragma unroll
        for (int k = 0; k < packet.COUNT; ++k) if (k < count) to[k * stride] = packet.part[k];
    }
}

// Gathers from `spread` into `dense`, or if PUT scatters the other way to distinct elements.
// A thread moves one packet, and works out one offset unless the packet leaves its row.
template <class W, bool PUT>
__global__ void move(W* spread, W* dense, i64 size, const Walk walk, const i64* table) {
    constexpr int COUNT = Packet<W>::COUNT;
    i64 first = thread_number() * COUNT, left = size - first;
    if (left <= 0) return;
    Packet<W> packet = PUT ? load(dense + first, left) : Packet<W>{};
    Place place = walk.lookup == 0 ? Place{} : locate(walk, table, first);
    if (walk.lookup != 0 && place.column + COUNT <= walk.size[0]) {
        if (PUT) store(spread + place.offset, packet, left, walk.stride[0]);
        else packet = load(spread + place.offset, left, walk.stride[0]);
    } else {
        // All the offsets first, so that the accesses are in flight together.
        i64 offsets[COUNT];
        #pragma unroll
        for (int k = 0; k < COUNT; ++k) {
            if (k >= left) break;
            bool listed = walk.rank == 1 && walk.lookup == 0;
            offsets[k] = listed ? walk.offset + table[first + k] : locate(walk, table, first + k).offset;
        }
        #pragma unroll
        for (int k = 0; k < COUNT; ++k) {
            if (k >= left) break;
            if (PUT) spread[offsets[k]] = packet.part[k];
            else packet.part[k] = spread[offsets[k]];
        }
    }
    if (!PUT) store(dense + first, packet, left);
}

// ---- Writes that meet

enum Combine { ASSIGN, INCREMENT, SUM, PROD, MIN, MAX, MEAN };

struct Half { u16 bits; };
template <class F> struct alignas(2 * sizeof(F)) Complex { F real, imag; };
using Wide = Complex<double>;

// In PTX, since CuPy compiles with -ftz=true, under which a cast would flush subnormals.
#ifdef __CUDACC__
__device__ inline double widened(Half value) {
    double wide;
    asm("cvt.f64.f16 %0, %1;" : "=d"(wide) : "h"(value.bits));
    return wide;
}
__device__ inline double widened(float value) {
    double wide;
    asm("cvt.f64.f32 %0, %1;" : "=d"(wide) : "f"(value));
    return wide;
}
__device__ inline void narrow(Half& to, double wide) { asm("cvt.rn.f16.f64 %0, %1;" : "=h"(to.bits) : "d"(wide)); }
__device__ inline void narrow(float& to, double wide) { asm("cvt.rn.f32.f64 %0, %1;" : "=f"(to) : "d"(wide)); }
#else
inline double widened(Half value) { return __builtin_bit_cast(_Float16, value); }
inline double widened(float value) { return value; }
inline void narrow(Half& to, double wide) { to = __builtin_bit_cast(Half, _Float16(wide)); }
inline void narrow(float& to, double wide) { to = float(wide); }
#endif

// As on the host, inexact terms meet in double precision and are rounded once, and integers wrap.
template <class T> __device__ inline T widened(T value) { return value; }
template <class T> __device__ inline void narrow(T& to, T value) { to = value; }
__device__ inline Wide widened(Complex<float> value) { return {widened(value.real), widened(value.imag)}; }
__device__ inline void narrow(Complex<float>& to, Wide wide) {
    narrow(to.real, wide.real);
    narrow(to.imag, wide.imag);
}

template <class A> __device__ inline A met(int how, A a, A b) {
    if (how == MIN || how == MAX) return (how == MIN ? b < a : b > a) ? b : a;
    return A(how == PROD ? u64(a) * u64(b) : u64(a) + u64(b));
}
__device__ inline double met(int how, double a, double b) {
    if (how == MIN || how == MAX) return (how == MIN ? b < a : b > a) || b != b ? b : a;
    return how == PROD ? a * b : a + b;
}
__device__ inline Wide met(int how, Wide a, Wide b) {
    if (how == PROD) return {a.real * b.real - a.imag * b.imag, a.real * b.imag + a.imag * b.real};
    return {a.real + b.real, a.imag + b.imag};
}

template <class A> __device__ inline A averaged(A total, i64 count) { return A(total / double(count)); }
__device__ inline Wide averaged(Wide total, i64 count) {
    return {total.real * (1.0 / count), total.imag * (1.0 / count)};
}

// With `order`, the table is sorted and `order` gives each entry's place in the values. The thread of the
// first write to an element does all the writes to it, in their order, so no atomics are needed.
template <class T>
__global__ void combine(T* base, const T* value, i64 size, const Walk walk, const i64* table, const i64* order,
                        i64 layer, i64 how, i64 include_self) {
    i64 n = thread_number();
    if (n >= size) return;
    Place place = locate(walk, table, n);
    i64 first = place.pick, end = first + 1;
    if (order) {
        if (first > 0 && table[first - 1] == table[first]) return;
        while (end < walk.size[walk.lookup] && table[end] == table[first]) ++end;
    }
    auto write = [&](i64 pick) { return value[order ? n + (order[pick] - place.pick) * layer : n]; };
    T& element = base[place.offset];
    if (how == ASSIGN) {
        element = write(end - 1);
        return;
    }
    if (how == INCREMENT) first = end - 1;
    i64 terms = end - first + include_self;
    auto total = widened(include_self ? element : write(first++));
    for (; first < end; ++first) total = met(int(how), total, widened(write(first)));
    narrow(element, how == MEAN && terms > 1 ? averaged(total, terms) : total);
}

// ---- Masks

// Bit k says whether element first + k of a mask holds.
__device__ inline u32 bits_of(const u8* mask, i64 first, i64 size) {
    u32 bits = 0;
    #pragma unroll
    for (int half = 0; half < 32; half += 16) {
        if (first + half >= size) break;
        u128 bytes = load(mask + first + half, size - first - half).whole;
        // The product lines the low bits of eight bytes up in the top byte.
        constexpr u64 GATHER = 0x0102040810204080ull;
        bits |= u32(bytes.low * GATHER >> 56 | bytes.high * GATHER >> 56 << 8) << half;
    }
    return bits;
}

template <class N> __device__ inline N running_sum(N value, int lane) {
    #pragma unroll
    for (int gap = 1; gap < 32; gap *= 2) {
        N below = __shfl_up_sync(ALL_LANES, value, gap);
        if (lane >= gap) value += below;
    }
    return value;
}

// A tile publishes one word: first its own count, and then the count of all tiles up to it.
constexpr u64 OWN = 1ull << 62, ALL = 2ull << 62, COUNTED = OWN - 1;

// How many elements hold in the tiles before this one (Merrill and Garland's decoupled look-back).
// One warp reads 32 tiles' words at a time, back to the nearest that counts all before it.
__device__ inline i64 look_back(u64* words, i64 tile, u32 own, int lane) {
    if (lane == 0) atomicExch(words + tile, OWN | own);
    u64 before = 0;
    for (i64 other = tile - 1 - lane;; other -= 32) {
        u64 word;
        do word = other < 0 ? u64(ALL) : *static_cast<volatile u64*>(words + other);
        while (__ballot_sync(ALL_LANES, word == 0));
        u32 complete = __ballot_sync(ALL_LANES, word >= ALL);
        bool needed = (complete & ((1u << lane) - 1)) == 0;
        before += __shfl_sync(ALL_LANES, running_sum(needed ? word & COUNTED : 0, lane), 31);
        if (complete) break;
    }
    if (lane == 0) atomicExch(words + tile, ALL | (before + own));
    return before;
}

enum Sift { COMPACT, EXPAND, OFFSETS, COORDINATES };

// A warp goes through its 32 rows of 32 elements, a lane to a column, so that both sides are coalesced.
// Lane r holds row r's `bits`, and how many elements of the warp hold `ahead` of that row.
template <class W, int JOB, bool FLAT>
__device__ inline void sift_rows(W* spread, W* dense, const Walk& over, i64 first, u32 bits, u32 ahead, int lane) {
    constexpr int BATCH = sizeof(W) > 8 || !FLAT ? 4 : 8;
    auto offset = [&](i64 n) { return FLAT ? over.offset + n : locate(over, nullptr, n).offset; };
    #pragma unroll 1
    for (int row = 0; row < 32; row += BATCH) {
        W held[BATCH];
        int place[BATCH];
        // All of a batch's loads are in flight before its first store.
        #pragma unroll
        for (int k = 0; k < BATCH; ++k) {
            u32 word = __shfl_sync(ALL_LANES, bits, row + k), start = __shfl_sync(ALL_LANES, ahead, row + k);
            place[k] = word >> lane & 1 ? int(start + __popc(word & ((1u << lane) - 1))) : -1;
            if (place[k] < 0) continue;
            if constexpr (JOB == COMPACT) held[k] = spread[offset(first + (row + k) * 32)];
            if constexpr (JOB == EXPAND) held[k] = dense[place[k]];
        }
        #pragma unroll
        for (int k = 0; k < BATCH; ++k) {
            if (place[k] < 0) continue;
            i64 n = first + (row + k) * 32;
            if constexpr (JOB == COMPACT) dense[place[k]] = held[k];
            if constexpr (JOB == EXPAND) spread[offset(n)] = held[k];
            if constexpr (JOB == OFFSETS) dense[place[k]] = offset(n);
            if constexpr (JOB == COORDINATES) {
                W* last = dense + (place[k] + 1) * over.rank - 1;
                #pragma unroll 1
                for (int axis = 0; axis < over.rank; ++axis) last[-axis] = peel(over, axis, n);
            }
        }
    }
}

// Pairs the k-th position of `over` at which the mask holds with place k of `dense`, in one pass: the mask
// is read once, and only the selected elements are. `state` starts as zeros: a counter that hands out tiles,
// the number that hold, and a word per tile.
template <class W, int JOB>
__global__ void __launch_bounds__(THREADS) sift(W* spread, W* dense, i64 size, const Walk over, const u8* mask, u64* state) {
    constexpr int WARPS = THREADS / 32;
    __shared__ i64 ticket, starts[WARPS];
    __shared__ u32 counts[WARPS];
    int lane = threadIdx.x % 32, warp = threadIdx.x / 32;
    // Tiles go out in the order in which blocks start, so a block never waits for one that is not running.
    if (threadIdx.x == 0) ticket = atomicAdd(state, 1ull);
    __syncthreads();
    i64 tile = ticket, first = (tile * WARPS + warp) * 1024;
    u32 bits = bits_of(mask, first + lane * 32, size), own = __popc(bits), upto = running_sum(own, lane);
    if (lane == 31) counts[warp] = upto;
    __syncthreads();
    if (warp == 0) {
        u32 count = lane < WARPS ? counts[lane] : 0, sum = running_sum(count, lane);
        i64 before = look_back(state + 2, tile, __shfl_sync(ALL_LANES, sum, 31), lane);
        if (lane < WARPS) starts[lane] = before + sum - count;
        if (lane == 31 && tile == gridDim.x - 1) state[1] = before + sum;
    }
    __syncthreads();
    if (counts[warp] == 0) return;
    dense += starts[warp] * (JOB == COORDINATES ? over.rank : 1);
    if (over.rank == 1 && over.stride[0] == 1) {
        sift_rows<W, JOB, true>(spread, dense, over, first + lane, bits, upto - own, lane);
    } else {
        sift_rows<W, JOB, false>(spread, dense, over, first + lane, bits, upto - own, lane);
    }
}

__device__ inline void add_warp(u64* total, u64 own) {
    int lane = threadIdx.x % 32;
    u64 sum = running_sum(own, lane);
    if (lane == 31 && sum) atomicAdd(total, sum);
}

__global__ void count(const u8* mask, i64 size, u64* total) {
    u64 own = 0;
    for (i64 first = thread_number() * 32; first < size; first += i64(gridDim.x) * THREADS * 32) {
        own += __popc(bits_of(mask, first, size));
    }
    add_warp(total, own);
}

template <class W> __device__ inline u64 folded(W word) { return word; }
__device__ inline u64 folded(u128 word) { return word.low | word.high; }

// Whether each element has any of the bits in `significant`, which leaves out the signs of floats.
template <class W> __global__ void truth(const W* source, i64 size, u64 significant, u8* mask) {
    constexpr int COUNT = Packet<W>::COUNT;
    i64 first = thread_number() * COUNT;
    if (first >= size) return;
    Packet<W> packet = load(source + first, size - first);
    #pragma unroll
    for (int k = 0; k < COUNT; ++k) {
        if (first + k < size) mask[first + k] = (folded(packet.part[k]) & significant) != 0;
    }
}

// ---- Comparison

// Adds the number of elements that differ in any bit to result[0], and lowers result[1] to the first.
template <class W> __global__ void compare(const W* expected, const W* actual, i64 size, u64* result) {
    constexpr int COUNT = Packet<W>::COUNT;
    u64 own = 0;
    for (i64 first = thread_number() * COUNT; first < size; first += i64(gridDim.x) * THREADS * COUNT) {
        u128 a = load(expected + first, size - first).whole, b = load(actual + first, size - first).whole;
        Packet<W> changed = {{a.low ^ b.low, a.high ^ b.high}};
        if (!folded(changed.whole)) continue;
        #pragma unroll
        for (int k = 0; k < COUNT; ++k) {
            if (folded(changed.part[k]) && own++ == 0) atomicMin(result + 1, u64(first + k));
        }
    }
    add_warp(result, own);
}
