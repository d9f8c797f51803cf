#include "MatrixPass.h"

#include "SimdTargets.h"
#include "Sockets.h"

#include <algorithm>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "MatrixPass.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tenon::detail::HWY_NAMESPACE
{

namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, 8>;
constexpr std::size_t Width = hn::MaxLanes(Floats{});
constexpr std::size_t BlockSize = ObjectPage::BlockSize;

/// A bit for each lane of a block that is in a state.
HWY_INLINE std::uint64_t LanesThatAre(NodeState state, const NodeState* states)
{
    const hn::CappedTag<std::uint8_t, BlockSize> bytes;
    std::uint64_t lanes = 0;
    for (std::size_t i = 0; i < BlockSize; i += hn::Lanes(bytes))
    {
        const auto loaded = hn::LoadU(bytes, reinterpret_cast<const std::uint8_t*>(states + i));
        std::uint64_t bits = 0;
        hn::StoreMaskBits(bytes, hn::TestBit(loaded, hn::Set(bytes, state)), reinterpret_cast<std::uint8_t*>(&bits));
        lanes |= bits << i;
    }
    return lanes;
}

template <class Value>
HWY_INLINE void PrefetchLanes(const Value* first)
{
#pragma GCC unroll 6
    for (std::size_t offset = 0; offset < Width * sizeof(Value); offset += 64)
        __builtin_prefetch(reinterpret_cast<const char*>(first) + offset);
}

/// The processor's own prefetching stops at the end of every memory page. Reaching past the end of one of these arrays
/// is harmless: another follows it.
HWY_INLINE void PrefetchNextBlock(const ObjectPage& page, std::size_t first)
{
    PrefetchLanes(page.positions.data() + first + BlockSize);
    PrefetchLanes(page.rotations.data() + first + BlockSize);
    PrefetchLanes(page.scales.data() + first + BlockSize);
    PrefetchLanes(page.matrices.data() + first + BlockSize);
}

using Column = hn::Vec<Floats>;

/// After a transposition each 128 bits hold one row: of this matrix, and of the fourth after it.
HWY_INLINE void StoreRow(Matrix3x4* matrix, std::size_t row, Column values)
{
#if HWY_MAX_BYTES > 16
    const hn::Half<Floats> half;
    hn::Store(hn::LowerHalf(half, values), half, &matrix[0].rows[row].x);
    hn::Store(hn::UpperHalf(half, values), half, &matrix[4].rows[row].x);
#else
    hn::Store(values, Floats{}, &matrix->rows[row].x);
#endif
}

/// Stores one row of Width matrices, given its four columns.
HWY_INLINE void StoreRows(Matrix3x4* matrices, std::size_t row, Column x, Column y, Column z, Column w)
{
    const Floats d;
#if HWY_TARGET == HWY_SCALAR
    hn::StoreInterleaved4(x, y, z, w, d, &matrices->rows[row].x);
#else
    const Column xzLow = hn::InterleaveLower(d, x, z);
    const Column xzHigh = hn::InterleaveUpper(d, x, z);
    const Column ywLow = hn::InterleaveLower(d, y, w);
    const Column ywHigh = hn::InterleaveUpper(d, y, w);
    StoreRow(matrices + 0, row, hn::InterleaveLower(d, xzLow, ywLow));
    StoreRow(matrices + 1, row, hn::InterleaveUpper(d, xzLow, ywLow));
    StoreRow(matrices + 2, row, hn::InterleaveLower(d, xzHigh, ywHigh));
    StoreRow(matrices + 3, row, hn::InterleaveUpper(d, xzHigh, ywHigh));
#endif
}

/// Matrix3x4::Compose for Width lanes at once.
HWY_INLINE void ComposeLanes(const ObjectPage& page, std::size_t first, Matrix3x4* matrices)
{
    const Floats d;
    Column px, py, pz, qx, qy, qz, qw, sx, sy, sz;
    hn::LoadInterleaved3(d, &page.positions[first].x, px, py, pz);
    hn::LoadInterleaved4(d, &page.rotations[first].x, qx, qy, qz, qw);
    hn::LoadInterleaved3(d, &page.scales[first].x, sx, sy, sz);

    const auto one = hn::Set(d, 1.0f);
    const auto x2 = qx + qx;
    const auto y2 = qy + qy;
    const auto z2 = qz + qz;
    const auto xx = qx * x2;
    const auto yy = qy * y2;
    const auto zz = qz * z2;
    const auto xy = qx * y2;
    const auto xz = qx * z2;
    const auto yz = qy * z2;
    const auto wx = qw * x2;
    const auto wy = qw * y2;
    const auto wz = qw * z2;

    StoreRows(matrices, 0, (one - (yy + zz)) * sx, (xy - wz) * sy, (xz + wy) * sz, px);
    StoreRows(matrices, 1, (xy + wz) * sx, (one - (xx + zz)) * sy, (yz - wx) * sz, py);
    StoreRows(matrices, 2, (xz - wy) * sx, (yz + wx) * sy, (one - (xx + yy)) * sz, pz);
}

/// `matrix = parent * matrix`
HWY_INLINE void ApplyParent(const Matrix3x4& parent, Matrix3x4& matrix)
{
#if HWY_TARGET == HWY_SCALAR
    matrix = parent * matrix;
#else
    const hn::FixedTag<float, 4> d;
    const auto row0 = hn::Load(d, &matrix.rows[0].x);
    const auto row1 = hn::Load(d, &matrix.rows[1].x);
    const auto row2 = hn::Load(d, &matrix.rows[2].x);
    const auto linearPart = hn::FirstN(d, 3);
#pragma GCC unroll 3
    for (std::size_t row = 0; row < 3; ++row)
    {
        const Vec4& factors = parent.rows[row];
        const auto translation = hn::IfThenZeroElse(linearPart, hn::Load(d, &factors.x));
        hn::Store((row0 * hn::Set(d, factors.x) + row1 * hn::Set(d, factors.y)) +
                      (row2 * hn::Set(d, factors.z) + translation),
                  d, &matrix.rows[row].x);
    }
#endif
}

HWY_INLINE void ComposeOnly(ObjectPage& page, std::size_t first, std::uint64_t lanes)
{
    std::array<Matrix3x4, Width> composed;
    for (; lanes != 0; lanes >>= Width, first += Width)
    {
        std::uint64_t wanted = lanes & ((1U << Width) - 1);
        if (wanted != 0)
            ComposeLanes(page, first, composed.data());
        for (; wanted != 0; wanted &= wanted - 1)
        {
            const auto lane = static_cast<std::size_t>(std::countr_zero(wanted));
            page.matrices[first + lane] = composed[lane];
        }
    }
}

/// Gives each stale lane of a block its local matrix, which settles the roots. Returns the other lanes.
HWY_INLINE std::uint64_t ComposeBlock(ObjectPage& page, std::size_t first)
{
    NodeState* states = &page.states[first];
    const std::uint64_t stale = LanesThatAre(Stale, states);
    const std::uint64_t children = LanesThatAre(HasParent, states);
    if (std::popcount(stale) > 32 && (children & ~stale) == 0)
    {
        // Composing a fresh root again changes nothing, and is cheaper than stepping round it.
        for (std::size_t lane = first; lane < first + BlockSize; lane += Width)
        {
            PrefetchNextBlock(page, lane);
            ComposeLanes(page, lane, &page.matrices[lane]);
        }
    }
    else
        ComposeOnly(page, first, stale);

    const hn::CappedTag<std::uint8_t, BlockSize> bytes;
    for (std::size_t i = 0; i < BlockSize; i += hn::Lanes(bytes))
    {
        auto* address = reinterpret_cast<std::uint8_t*>(states + i);
        const auto loaded = hn::LoadU(bytes, address);
        const auto settled = hn::AndNot(hn::Set(bytes, Stale), loaded);
        hn::StoreU(hn::IfThenElse(hn::TestBit(loaded, hn::Set(bytes, HasParent)), loaded, settled), bytes, address);
    }
    return stale & children;
}

/// Turns local matrices into world ones. Unless `alone`, other threads have the other pages, and a lane whose parent
/// is not ready in this page is left stale. Returns whether any was.
HWY_INLINE bool ApplyParents(ObjectPage& page, std::size_t first, std::uint64_t lanes, bool alone)
{
    bool anyLeft = false;
    for (; lanes != 0; lanes &= lanes - 1)
    {
        const Node node{&page, first + static_cast<std::size_t>(std::countr_zero(lanes))};
        // An earlier lane may have needed it as an ancestor.
        if (!node.Is(Stale)) [[unlikely]]
            continue;
        const Node parent = node.Beside(node.GetLinks().parent);
        if (!alone && (parent.page != &page || parent.Is(Stale)))
        {
            anyLeft = true;
            continue;
        }
        if (node.Is(OnBone)) [[unlikely]]
            ApplyParent(Sockets::Of(node).matrix, page.matrices[node.lane]);
        ApplyParent(WorldMatrixOf(parent), page.matrices[node.lane]);
        node.Clear(Stale);
    }
    return anyLeft;
}

/// Leaves marked the blocks that need FinishPage.
void SettlePage(ObjectPage& page, bool alone)
{
    for (std::size_t block = 0; block < page.staleBlocks.size(); ++block)
    {
        const NodeState marks = page.staleBlocks[block].load(std::memory_order_relaxed);
        if ((marks & Stale) == 0)
            continue;
        const std::size_t first = block * BlockSize;
        if (!ApplyParents(page, first, ComposeBlock(page, first), alone))
            page.staleBlocks[block].store(static_cast<NodeState>(marks & ~Stale), std::memory_order_relaxed);
    }
}

void FinishPage(ObjectPage& page)
{
    for (std::size_t block = 0; block < page.staleBlocks.size(); ++block)
    {
        const NodeState marks = page.staleBlocks[block].load(std::memory_order_relaxed);
        if ((marks & Stale) == 0)
            continue;
        ApplyParents(page, block * BlockSize, LanesThatAre(Stale, &page.states[block * BlockSize]), true);
        page.staleBlocks[block].store(static_cast<NodeState>(marks & ~Stale), std::memory_order_relaxed);
    }
}

/// No script is running, so the marks can be read as plain bytes.
std::size_t CountStaleBlocks(const ObjectPage& page)
{
    static_assert(sizeof page.staleBlocks == BlockSize);
    const auto* marks = reinterpret_cast<const NodeState*>(page.staleBlocks.data());
    return static_cast<std::size_t>(std::popcount(LanesThatAre(Stale, marks)));
}

} // namespace tenon::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tenon::detail
{

HWY_EXPORT(SettlePage);
HWY_EXPORT(FinishPage);
HWY_EXPORT(CountStaleBlocks);

void SettleMatrices(std::span<ObjectPage* const> pages, Jobs& jobs)
{
    // Below this many stale nodes, waking another thread costs more than it saves: see `./dev bench threads`.
    constexpr std::size_t SharedFrom = 16384;

    std::size_t staleBlocks = 0;
    for (const ObjectPage* page : pages)
        staleBlocks += HWY_DYNAMIC_DISPATCH(CountStaleBlocks)(*page);
    if (staleBlocks == 0)
        return;

    const bool alone = jobs.GetThreadCount() == 1 || staleBlocks * ObjectPage::BlockSize < SharedFrom;
    const auto settle = [&](std::size_t index)
    {
        if (HWY_DYNAMIC_DISPATCH(CountStaleBlocks)(*pages[index]) != 0)
            HWY_DYNAMIC_DISPATCH(SettlePage)(*pages[index], alone);
    };
    jobs.ForEach(pages.size(), alone ? pages.size() : 1, settle);
    if (!alone)
        for (ObjectPage* page : pages)
            HWY_DYNAMIC_DISPATCH(FinishPage)(*page);
}

void RefreshMatrix(Node node)
{
    const auto refresh = [](Node stale, Node parent)
    {
        ObjectPage& page = *stale.page;
        Matrix3x4 local =
            Matrix3x4::Compose(page.positions[stale.lane], page.rotations[stale.lane], page.scales[stale.lane]);
        if (parent && stale.Is(OnBone)) [[unlikely]]
            local = Sockets::Of(stale).matrix * local;
        page.matrices[stale.lane] = parent ? parent.page->matrices[parent.lane] * local : local;
        stale.Clear(Stale);
    };

    Node parent = node.GetParent();
    if (parent && parent.Is(Stale))
    {
        thread_local std::vector<Node> ancestors;
        for (; parent && parent.Is(Stale); parent = parent.GetParent())
            ancestors.push_back(parent);
        for (; !ancestors.empty(); ancestors.pop_back())
            refresh(ancestors.back(), std::exchange(parent, ancestors.back()));
    }
    refresh(node, parent);
}

} // namespace tenon::detail
#endif
