#include "Pairing.h"

#include "Content.h"

#include <algorithm>
#include <iterator>
#include <unordered_map>
#include <utility>

namespace tenon::merge
{
namespace
{

/// In a larger gap, entries are not compared each with each.
constexpr std::size_t MaxComparisonsInGap = 1024;

/// Pairs the entries of an older version with those of a newer one.
class Pairing
{
public:
    Pairing(std::span<const Entry> older, std::span<const Entry> newer) : _older(older), _newer(newer) {}

    std::uint32_t NewerOf(std::size_t older) const { return _older.partners[older]; }
    std::uint32_t OlderOf(std::size_t newer) const { return _newer.partners[newer]; }

    void PairVersions()
    {
        PairByIds();
        PairUnique([](Version& version, std::uint32_t i) { return version.entries[i].kind; });
        PairUnique([](Version& version, std::uint32_t i) { return version.KindAndPlaceOf(i); });
        PairUnique(WholeOf);
        PairUnique([](Version& version, std::uint32_t i) { return version.entries[i].kind + version.ContentOf(i); });
        PairInGaps();
        PairInOrder(WholeOf);
        PairInOrder(KnownKindOf);
    }

    /// For what two branches have added.
    void PairAdditions()
    {
        _areAdditions = true;
        PairByIds();
        PairInOrder(WholeOf);
        PairInOrder(KnownKindOf);
    }

private:
    struct Version
    {
        explicit Version(std::span<const Entry> all) : entries(all), partners(all.size(), NoObject) {}

        std::uint32_t Count() const { return static_cast<std::uint32_t>(entries.size()); }
        bool IsFree(std::uint32_t i) const { return i < Count() && partners[i] == NoObject; }
        std::uint64_t KindAndPlaceOf(std::uint32_t i) const { return MixBits(entries[i].kind) + entries[i].place; }

        std::uint64_t ContentOf(std::uint32_t i)
        {
            contents.resize(entries.size());
            if (contents[i] == 0)
                contents[i] = HashContent(entries[i].element);
            return contents[i];
        }

        std::span<const Entry> entries;
        std::vector<std::uint32_t> partners;
        std::vector<std::uint64_t> contents;
    };

    struct Run
    {
        std::uint32_t begin;
        std::uint32_t end;

        std::size_t Size() const { return end - begin; }
    };

    /// Zero for an entry that takes no part.
    using Key = std::uint64_t (*)(Version& version, std::uint32_t i);

    static std::uint64_t WholeOf(Version& version, std::uint32_t i)
    {
        return MixBits(version.KindAndPlaceOf(i)) + version.ContentOf(i);
    }

    static std::uint64_t KnownKindOf(Version& version, std::uint32_t i)
    {
        return version.entries[i].isKnownByKind ? version.entries[i].kind : 0;
    }

    bool IsDone() const { return _pairCount == std::min(_older.Count(), _newer.Count()); }

    bool Pair(std::uint32_t older, std::uint32_t newer)
    {
        const Entry& a = _older.entries[older];
        const Entry& b = _newer.entries[newer];
        if (!_older.IsFree(older) || !_newer.IsFree(newer) || (a.hasLastingId && b.hasLastingId && a.id != b.id))
            return false;
        // Two people who number their objects by hand pick the same next id.
        if (_areAdditions && !a.isKnownByKind && a.kind != b.kind && _older.ContentOf(older) != _newer.ContentOf(newer))
            return false;
        _older.partners[older] = newer;
        _newer.partners[newer] = older;
        ++_pairCount;
        return true;
    }

    void PairByIds()
    {
        IndexTable ids(_older.Count());
        const auto holds = [this](ObjectId id)
        { return [=, this](std::uint32_t i) { return _older.entries[i].id == id; }; };
        for (std::uint32_t i = 0; i < _older.Count(); ++i)
            if (const ObjectId id = _older.entries[i].id; id != ObjectId::None)
                ids.Insert(static_cast<std::uint64_t>(id), i, holds(id));
        for (std::uint32_t i = 0; i < _newer.Count(); ++i)
        {
            const Entry& entry = _newer.entries[i];
            const std::uint32_t older = ids.Find(static_cast<std::uint64_t>(entry.id), holds(entry.id));
            if (older != NoObject && (entry.isKnownByKind || entry.hasLastingId || _older.entries[older].hasLastingId))
                Pair(older, i);
        }
    }

    /// The free entries by key, in order.
    static std::unordered_map<std::uint64_t, std::vector<std::uint32_t>> Group(Version& version, Key keyOf)
    {
        std::unordered_map<std::uint64_t, std::vector<std::uint32_t>> groups;
        for (std::uint32_t i = 0; i < version.Count(); ++i)
            if (const std::uint64_t key = version.IsFree(i) ? keyOf(version, i) : 0; key != 0)
                groups[key].push_back(i);
        return groups;
    }

    void PairGroups(Key keyOf, bool onlyUnique)
    {
        if (IsDone())
            return;
        const auto olderGroups = Group(_older, keyOf);
        for (const auto& [key, newer] : Group(_newer, keyOf))
        {
            const auto older = olderGroups.find(key);
            if (older == olderGroups.end() || (onlyUnique && older->second.size() + newer.size() > 2))
                continue;
            for (std::size_t i = 0; i < std::min(older->second.size(), newer.size()); ++i)
                Pair(older->second[i], newer[i]);
        }
    }

    void PairUnique(Key keyOf) { PairGroups(keyOf, true); }
    void PairInOrder(Key keyOf) { PairGroups(keyOf, false); }

    static Run FindRun(const Version& version, std::uint32_t begin)
    {
        Run run{begin, begin};
        while (version.IsFree(run.end))
            ++run.end;
        return run;
    }

    /// A gap is the two runs of free entries that follow a pair, or the start.
    void PairInGaps()
    {
        if (IsDone())
            return;
        std::vector<std::pair<Run, Run>> gaps{{FindRun(_older, 0), FindRun(_newer, 0)}};
        for (std::uint32_t i = 0; i < _newer.Count(); ++i)
            if (!_newer.IsFree(i) && _newer.IsFree(i + 1))
                gaps.emplace_back(FindRun(_older, OlderOf(i) + 1), FindRun(_newer, i + 1));
        for (const auto& [older, newer] : gaps)
            PairInGap(older, newer);
    }

    void PairInGap(Run older, Run newer)
    {
        const auto pairIfEqual = [&](std::uint32_t a, std::uint32_t b)
        { return older.Size() > 0 && newer.Size() > 0 && WholeOf(_older, a) == WholeOf(_newer, b) && Pair(a, b); };
        for (; pairIfEqual(older.begin, newer.begin); ++newer.begin)
            ++older.begin;
        for (; pairIfEqual(older.end - 1, newer.end - 1); --newer.end)
            --older.end;

        if (older.Size() * newer.Size() <= MaxComparisonsInGap)
            PairByLikeness(older, newer);
        if (older.Size() != newer.Size())
            return;
        // One that has kept its content and its position has been renamed.
        for (std::uint32_t a = older.begin, b = newer.begin; a < older.end; ++a, ++b)
            if (_older.entries[a].kind == _newer.entries[b].kind || _older.ContentOf(a) == _newer.ContentOf(b))
                Pair(a, b);
    }

    void PairByLikeness(Run older, Run newer)
    {
        struct Candidate
        {
            std::size_t unlikeness;
            /// How far it would have moved in the gap.
            std::uint32_t shift;
            std::uint32_t older;
            std::uint32_t newer;

            auto operator<=>(const Candidate&) const = default;
        };
        std::vector<Candidate> candidates;
        for (std::uint32_t a = older.begin; a < older.end; ++a)
            for (std::uint32_t b = newer.begin; b < newer.end; ++b)
                if (_older.entries[a].kind == _newer.entries[b].kind)
                {
                    std::vector<std::uint64_t> unshared;
                    std::ranges::set_symmetric_difference(ListFeatures(_older.entries[a].element),
                                                          ListFeatures(_newer.entries[b].element),
                                                          std::back_inserter(unshared));
                    const auto [low, high] = std::minmax({a - older.begin, b - newer.begin});
                    candidates.push_back({unshared.size(), high - low, a, b});
                }
        std::ranges::sort(candidates);
        for (const Candidate& candidate : candidates)
            Pair(candidate.older, candidate.newer);
    }

    Version _older;
    Version _newer;
    std::uint32_t _pairCount = 0;
    bool _areAdditions = false;
};

/// Whether they are a few components or lists, each of its own kind, which line up as they stand.
bool IsPlainlyAligned(const Three<std::vector<Entry>>& entries)
{
    constexpr std::size_t Few = 16;
    const std::vector<Entry>& all = entries.ours.empty() ? entries.theirs : entries.ours;
    const auto isSame = [](const Entry& a, const Entry& b) { return a.kind == b.kind && a.id == b.id; };
    const auto linesUp = [&](Side side)
    { return entries[side].empty() || std::ranges::equal(entries[side], all, isSame); };
    const auto standsOut = [&](const Entry& entry)
    { return entry.isKnownByKind && std::ranges::count(all, entry.kind, &Entry::kind) == 1; };
    return all.size() <= Few && std::ranges::all_of(AllSides, linesUp) && std::ranges::all_of(all, standsOut);
}

/// Each branch was paired with the base by itself. Where the base has no ids, the two can have guessed differently
/// about components that they give one id.
void AgreeOnIds(const Three<std::vector<Entry>>& entries, std::vector<Row>& rows,
                Three<std::vector<std::uint32_t>>& rowOf)
{
    std::unordered_map<ObjectId, std::uint32_t> ours;
    for (std::uint32_t i = 0; i < entries.ours.size(); ++i)
        if (entries.ours[i].isKnownByKind && entries.ours[i].id != ObjectId::None)
            ours.emplace(entries.ours[i].id, i);
    for (std::uint32_t theirs = 0; theirs < entries.theirs.size() && !ours.empty(); ++theirs)
    {
        const auto twin = ours.find(entries.theirs[theirs].id);
        if (twin == ours.end())
            continue;
        const std::uint32_t row = rowOf.ours[twin->second];
        if (const std::uint32_t old = std::exchange(rowOf.theirs[theirs], row); old != NoObject)
            rows[old].theirs = NoObject;
        if (row == NoObject)
            continue;
        if (const std::uint32_t other = std::exchange(rows[row].theirs, theirs); other != NoObject)
            rowOf.theirs[other] = NoObject;
    }
}

} // namespace

std::vector<Row> AlignByPosition(const Three<std::vector<Entry>>& entries)
{
    std::vector<Row> rows(std::max(entries.ours.size(), entries.theirs.size()));
    for (std::uint32_t i = 0; i < rows.size(); ++i)
        for (const Side side : AllSides)
            rows[i][side] = entries[side].empty() ? NoObject : i;
    return rows;
}

std::vector<Row> Align(const Three<std::vector<Entry>>& entries)
{
    if (IsPlainlyAligned(entries))
        return AlignByPosition(entries);

    std::vector<Row> rows(entries.base.size());
    Three<std::vector<std::uint32_t>> rowOf;
    for (const Side branch : Branches)
    {
        Pairing pairing(entries.base, entries[branch]);
        pairing.PairVersions();
        for (std::uint32_t i = 0; i < entries.base.size(); ++i)
        {
            rows[i].base = i;
            rows[i][branch] = pairing.NewerOf(i);
        }
        for (std::uint32_t i = 0; i < entries[branch].size(); ++i)
            rowOf[branch].push_back(pairing.OlderOf(i));
    }
    AgreeOnIds(entries, rows, rowOf);

    Three<std::vector<Entry>> added;
    Three<std::vector<std::uint32_t>> addedAt;
    for (const Side branch : Branches)
        for (std::uint32_t i = 0; i < entries[branch].size(); ++i)
            if (rowOf[branch][i] == NoObject)
            {
                added[branch].push_back(entries[branch][i]);
                addedAt[branch].push_back(i);
            }
    Pairing twins(added.ours, added.theirs);
    twins.PairAdditions();
    for (std::size_t i = 0; i < added.ours.size(); ++i)
    {
        const std::uint32_t twin = twins.NewerOf(i);
        rows.push_back({NoObject, addedAt.ours[i], twin == NoObject ? NoObject : addedAt.theirs[twin]});
    }
    for (std::size_t i = 0; i < added.theirs.size(); ++i)
        if (twins.OlderOf(i) == NoObject)
            rows.push_back({NoObject, NoObject, addedAt.theirs[i]});
    return rows;
}

Three<std::vector<std::uint32_t>> ListRowsBySide(std::span<const Row> rows)
{
    Three<std::vector<std::uint32_t>> lists;
    for (const Side side : AllSides)
    {
        lists[side].resize(static_cast<std::size_t>(
            std::ranges::count_if(rows, [side](const Row& row) { return row[side] != NoObject; })));
        for (std::uint32_t i = 0; i < rows.size(); ++i)
            if (rows[i][side] != NoObject)
                lists[side][rows[i][side]] = i;
    }
    return lists;
}

} // namespace tenon::merge
