#include "Journal.h"

#include "DocumentEditor.h"
#include "Files.h"
#include "Numbers.h"
#include "Paths.h"
#include "XmlWriter.h"

#include <tenon/core/Error.h>

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace tenon::editor
{
namespace
{

namespace fs = std::filesystem;

constexpr std::string_view Signature = "tenon-journal 1\n";
constexpr const char* Folder = ".tenon/journals";

/// Its length, a space, its bytes and a line break.
std::string Piece(std::string_view text)
{
    return fmt::format("{} {}\n", text.size(), text);
}

/// Nothing at the end, or where the file was cut off.
std::optional<std::string_view> TakePiece(std::string_view& rest)
{
    const std::size_t space = rest.find(' ');
    std::uint64_t length = 0;
    if (space == std::string_view::npos || ParseValue(rest.substr(0, space), length) != nullptr ||
        length >= rest.size() - space - 1)
        return std::nullopt;
    const std::string_view piece = rest.substr(space + 1, length);
    rest.remove_prefix(space + length + 2);
    return piece;
}

std::string SpellAddress(std::string_view verb, const ElementAddress& address)
{
    return fmt::format("{} {} {}", verb, ToString(address.object),
                       address.component ? static_cast<std::int64_t>(*address.component) : -1);
}

std::string Spell(const AttributeChange& change)
{
    const std::string address = SpellAddress(change.value ? "set" : "clear", change.address);
    return Piece(fmt::format("{} {} {}", address, static_cast<std::int64_t>(change.position), change.name)) +
           Piece(change.value.value_or(""));
}

std::string Spell(const ChildrenChange& change)
{
    pugi::xml_document xml;
    pugi::xml_node nodes = xml.append_child("Nodes");
    for (const pugi::xml_node node : change.held ? change.held->children() : nodes.children())
        nodes.append_copy(node);
    const std::string address = SpellAddress(change.held ? "insert" : "remove", change.address);
    return Piece(fmt::format("{} {}", address, fmt::join(change.positions, " "))) + Piece(WriteXmlNode(nodes));
}

Change ReadChange(std::string_view head, std::string_view body)
{
    std::istringstream words{std::string(head)};
    std::string verb;
    std::string object;
    std::int64_t component = -1;
    words >> verb >> object >> component;
    const ElementAddress address{ParseId(object).value_or(ObjectId::None),
                                 component >= 0 ? std::optional(static_cast<std::size_t>(component)) : std::nullopt};
    if (verb == "set" || verb == "clear")
    {
        std::int64_t position = -1;
        std::string name;
        words >> position >> name;
        return AttributeChange{address, name, verb == "set" ? std::optional(std::string(body)) : std::nullopt,
                               static_cast<std::size_t>(position)};
    }
    ChildrenChange change{address, {std::istream_iterator<std::size_t>(words), {}}, nullptr};
    Diagnostics diagnostics;
    const std::optional<XmlFile> nodes = XmlFile::Parse(std::make_shared<const std::string>(body), {}, diagnostics);
    if (!nodes || (verb != "insert" && verb != "remove"))
        throw Error("an edit in it is damaged");
    if (verb == "insert")
        change.held = std::make_unique<pugi::xml_document>();
    for (const pugi::xml_node node : nodes->GetRoot().children())
        if (change.held)
            change.held->append_copy(node);
    return change;
}

Journal::Recovery Recover(const fs::path& file)
{
    const std::string bytes = ReadFile(file, SIZE_MAX);
    if (!bytes.starts_with(Signature))
        throw Error("it is no journal, or a newer Tenon wrote it");
    std::string_view rest = std::string_view(bytes).substr(Signature.size());
    Journal::Recovery recovery{file, TakePiece(rest).value_or(""), {}};
    Diagnostics diagnostics;
    std::optional<Document> document = Document::Parse(
        std::make_shared<const std::string>(TakePiece(rest).value_or("")), {}, MissingIds::Random, diagnostics);
    if (!document)
        throw Error("the scene in it is damaged");

    DocumentEditor editor(*document);
    while (std::optional<std::string_view> edit = TakePiece(rest))
    {
        recovery.scene = TakePiece(*edit).value_or("");
        while (const std::optional<std::string_view> head = TakePiece(*edit))
            editor.Replay(ReadChange(*head, TakePiece(*edit).value_or("")));
    }
    recovery.text = document->ToText();
    return recovery;
}

} // namespace

std::vector<Journal::Recovery> Journal::FindAll(const fs::path& root)
{
    std::vector<Recovery> found;
    std::error_code absent;
    for (const fs::path& file : std::vector<fs::path>(fs::directory_iterator(root / Folder, absent), {}))
    {
        try
        {
            Recovery recovery = Recover(file);
            recovery.isOlderThanFile = last_write_time(root / recovery.scene, absent) > last_write_time(file, absent);
            if (IsFile(root / recovery.scene) && ReadFile(root / recovery.scene) == recovery.text)
                remove(file, absent);
            else
                found.push_back(std::move(recovery));
        }
        catch (const Error& error)
        {
            Log::Warn("cannot recover the edits in {}: {}", file.string(), error.what());
        }
    }
    std::ranges::sort(found, std::greater(), [&](const Recovery& any) { return last_write_time(any.journal, absent); });
    return found;
}

void Journal::Begin(const fs::path& scene, const Document& document)
{
    if (!_file.empty())
        return;
    _file = _root / Folder / ToString(RandomId());
    std::error_code ignored;
    create_directories(_file.parent_path(), ignored);
    _stream.open(_file, std::ios::binary);
    Write(std::string(Signature) + Piece(scene.generic_string()) + Piece(document.ToText()));
}

void Journal::Note(const Change& change)
{
    _pending += std::visit([](const auto& any) { return Spell(any); }, change);
}

void Journal::Flush(const fs::path& scene)
{
    if (!_file.empty())
        Write(Piece(Piece(scene.generic_string()) + std::exchange(_pending, {})));
}

void Journal::Write(std::string_view record)
{
    if (!(_stream << record << std::flush) && !std::exchange(_hasFailed, true))
        Log::Warn("cannot write {}, so unsaved edits would not outlast a crash: {}", _file.string(),
                  std::generic_category().message(errno));
}

void Journal::Discard()
{
    _stream = std::ofstream();
    std::error_code ignored;
    remove(std::exchange(_file, {}), ignored);
    _pending.clear();
    _hasFailed = false;
}

} // namespace tenon::editor
