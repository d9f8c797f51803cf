#include "XmlFile.h"

#include "ConflictMarkers.h"
#include "Files.h"
#include "Numbers.h"
#include "Paths.h"
#include "Spelling.h"
#include "TextEncoding.h"
#include "VirtualMemory.h"
#include "XmlEntities.h"
#include "XmlWalk.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

namespace tenon
{
namespace
{

constexpr std::size_t NotFound = std::string_view::npos;

// Entities are left to the Checker, since pugixml passes unknown ones through. As a fragment, stray text is kept.
constexpr unsigned ParseOptions = (pugi::parse_full | pugi::parse_fragment) & ~pugi::parse_escapes;

constexpr std::size_t BufferPadding = sizeof(std::uint64_t);

/// Up to eight letters of a name in the parsed buffer, which is padded for this. No loop, so no branch to mispredict.
std::uint64_t FirstLetters(const char* name)
{
    static_assert(std::endian::native == std::endian::little);
    std::uint64_t letters = 0;
    std::memcpy(&letters, name, sizeof letters);
    const std::uint64_t terminators = (letters - 0x0101010101010101ULL) & ~letters & 0x8080808080808080ULL;
    return letters & (terminators ^ (terminators - 1));
}

const char* Explain(pugi::xml_parse_status status)
{
    switch (status)
    {
    case pugi::status_end_element_mismatch:
        return "the tags do not pair up; look at or above this line for an element that lacks its '/>' or its end tag";
    case pugi::status_bad_attribute: return "an attribute is broken; write it as name=\"value\", with both quotes";
    case pugi::status_bad_start_element: return "a tag is broken; look for a missing quote, space or '>'";
    case pugi::status_bad_end_element: return "an end tag is broken; write it as </Name>";
    case pugi::status_bad_comment: return "a comment is broken; write it as <!-- text -->";
    case pugi::status_bad_cdata: return "a CDATA section is broken; write it as <![CDATA[text]]>";
    case pugi::status_bad_pi: return "a declaration or processing instruction is broken or out of place";
    case pugi::status_bad_doctype: return "a DOCTYPE is not allowed; remove it";
    case pugi::status_out_of_memory: return "there is not enough memory to read it";
    default: return "a '<' starts no tag; as text, write it &lt;";
    }
}

} // namespace

/// One walk over the tree, for all that XML forbids and pugixml lets through. It also decodes the entities.
class XmlFile::Checker
{
public:
    Checker(XmlFile& file, bool hasEntities, Diagnostics& diagnostics)
        : _file(file), _diagnostics(diagnostics), _hasEntities(hasEntities)
    {
    }

    void Run()
    {
        const std::size_t errorsBefore = _diagnostics.GetErrorCount();
        if (_file.GetRoot().empty())
            _diagnostics.Error(_file.PlaceAt(0), "the file has no XML element; it is empty, or is not XML");
        for (const pugi::xml_node node : _file._tree->xml.children())
            CheckTopLevel(node);
        if (_diagnostics.GetErrorCount() == errorsBefore && MayStartConflict(*_file._text))
            RefuseConflictInValue();
    }

private:
    static constexpr unsigned MarkBits = 12;

    void Refuse(pugi::xml_node node, std::string message)
    {
        _diagnostics.Error(_file.PlaceOf(node), std::move(message));
    }

    void CheckTopLevel(pugi::xml_node node)
    {
        switch (node.type())
        {
        case pugi::node_element:
            if (node != _file.GetRoot())
                Refuse(node, fmt::format("<{}> is a second root element; move it inside <{}>", node.name(),
                                         _file.GetRoot().name()));
            CheckTree(node);
            break;
        case pugi::node_doctype: Refuse(node, Explain(pugi::status_bad_doctype)); break;
        case pugi::node_pcdata:
        case pugi::node_cdata:
            if (!RefuseConflictMarker(node) && !_file.GetRoot().empty())
                Refuse(node, "there is text outside the root element; remove it, or make it a <!-- comment -->");
            break;
        case pugi::node_declaration: CheckDeclaration(node); break;
        default: break;
        }
    }

    void CheckDeclaration(pugi::xml_node node)
    {
        if (!node.first_child().empty())
            Refuse(node, Explain(pugi::status_bad_pi));
        CheckAttributes(node, 1);
        if (pugi::xml_attribute encoding = node.attribute("encoding");
            !encoding.empty() && !EqualsIgnoringCase(encoding.value(), "UTF-8"))
            encoding.set_value("UTF-8");
    }

    void CheckTree(pugi::xml_node node)
    {
        std::size_t depth = 1;
        while (true)
        {
            if (const pugi::xml_node_type type = node.type(); type == pugi::node_pcdata)
                CheckText(node);
            else if (type == pugi::node_element && depth <= MaxXmlNesting)
                CheckAttributes(node, depth);
            else if (type == pugi::node_element)
                return Refuse(node, fmt::format("elements are nested more than {} deep", MaxXmlNesting));

            if (const pugi::xml_node child = node.first_child(); !child.empty())
            {
                node = child;
                ++depth;
                continue;
            }
            for (; depth > 1 && node.next_sibling().empty(); --depth)
                node = node.parent();
            if (depth == 1)
                return;
            node = node.next_sibling();
        }
    }

    void CheckText(pugi::xml_node text)
    {
        if (!RefuseConflictMarker(text) && _hasEntities)
            Decode(text, text);
    }

    bool RefuseConflictMarker(pugi::xml_node text)
    {
        const std::string_view value = text.value();
        const std::size_t at = FindConflictMarker(value);
        if (at == NotFound)
            return false;
        SourcePlace place = _file.PlaceAt(_file.OffsetOf(text.value()).value_or(0));
        place.line += static_cast<std::size_t>(std::ranges::count(value.substr(0, at), '\n'));
        _diagnostics.Error(std::move(place), ConflictMessage);
        return true;
    }

    /// The parser lets a '<' through in a value, and makes its line breaks spaces.
    void RefuseConflictInValue()
    {
        for (const pugi::xpath_node found : _file._tree->xml.select_nodes("//@*[contains(., ' <<<<<<< ')]"))
        {
            const pugi::xml_attribute attribute = found.attribute();
            const std::size_t start = _file.OffsetOf(attribute.name()).value_or(0);
            const std::string_view rest = std::string_view(*_file._text).substr(start);
            const std::size_t open = rest.find_first_of("\"'");
            if (const std::size_t at = FindConflictMarker(rest.substr(0, rest.find(rest[open], open + 1)));
                at != NotFound)
                _diagnostics.Error(_file.PlaceAt(start + at), ConflictMessage);
        }
    }

    void CheckAttributes(pugi::xml_node element, std::size_t depth)
    {
        const std::uint32_t mark = ++_elementCount;
        bool mayRepeat = false;
        const auto check = [&](pugi::xml_attribute field, const char* name)
        {
            const std::uint64_t letters = FirstLetters(name);
            _file._hasNestedIds |= letters == ('i' | 'd' << 8U) && depth > 2;
            if (depth == 2)
                _file._mayUsePrefabs |=
                    IsSameName(name, "prefab") || IsSameName(name, "instance") || IsSameName(name, "siblingIndex");
            // Long names often differ only at the end, as a colour's parts do.
            const std::uint64_t ending = letters >> 56U != 0 ? FirstLetters(name + std::strlen(name) - 7) : 0;
            const std::uint64_t hash = (letters + ending * 31) * 0x9e3779b97f4a7c15ULL;
            mayRepeat |= std::exchange(_marks[hash >> (64 - MarkBits)], mark) == mark;
            if (_hasEntities)
                Decode(field, element);
        };
        ForEachAttribute(element, check);
        if (mayRepeat)
            RefuseRepeatedName(element);
    }

    void RefuseRepeatedName(pugi::xml_node element)
    {
        _names.clear();
        for (const pugi::xml_attribute field : element.attributes())
            _names.emplace_back(field.name());
        std::ranges::sort(_names);
        if (const auto repeated = std::ranges::adjacent_find(_names); repeated != _names.end())
            Refuse(element, fmt::format("<{}> has the attribute '{}' twice; keep one", element.name(), *repeated));
    }

    template <class AttributeOrText>
    void Decode(AttributeOrText holder, pugi::xml_node place)
    {
        if (std::strchr(holder.value(), '&') == nullptr)
            return;
        const std::string_view value = holder.value();
        std::string decoded;
        const std::size_t bad = DecodeEntities(value, decoded);
        if (bad == NotFound)
        {
            holder.set_value(decoded.c_str());
            return;
        }
        const std::size_t end = value.find_first_of("; \n", bad);
        const std::string_view entity = value.substr(bad, end != NotFound && value[end] == ';' ? end - bad + 1 : 1);
        Refuse(place, fmt::format("'{}' is not an entity that XML knows; write the character itself, and &amp; for an "
                                  "ampersand",
                                  entity));
    }

    XmlFile& _file;
    Diagnostics& _diagnostics;
    bool _hasEntities;
    /// For each hash of an attribute's name, the last element that had it. Names are compared only after a hit.
    std::array<std::uint32_t, 1U << MarkBits> _marks{};
    std::uint32_t _elementCount = 0;
    std::vector<std::string_view> _names;
};

bool XmlFile::Tree::CopyText(std::string_view text)
{
    buffer.reserve(text.size() + BufferPadding);
    AdviseLargePages(buffer.data(), text.size());
    // Piece by piece, so that each is searched while it is in the cache.
    constexpr std::size_t PieceSize = 65536;
    bool hasEntities = false;
    for (std::size_t at = 0; at < text.size(); at += PieceSize)
    {
        buffer.append(text.substr(at, PieceSize));
        hasEntities = hasEntities || text.substr(at, PieceSize).find('&') != NotFound;
    }
    buffer.append(BufferPadding, '\0');
    return hasEntities;
}

pugi::xml_parse_result XmlFile::Tree::Parse()
{
    constexpr std::size_t LargeFile = std::size_t{2} << 20U;
    constexpr std::size_t NodeBytesPerTextByte = 3;
    pugi::xml_parse_result result;
    // A byte of the padding is counted in, because the parser overwrites the last byte with a terminator.
    const auto parse = [&]
    {
        result = xml.load_buffer_inplace(buffer.data(), buffer.size() - BufferPadding + 1, ParseOptions,
                                         pugi::encoding_utf8);
    };
    if (buffer.size() >= LargeFile)
        arena.emplace(buffer.size() * NodeBytesPerTextByte).Serve(parse);
    else
        parse();
    return result;
}

std::optional<XmlFile> XmlFile::Load(const std::filesystem::path& path, Diagnostics& diagnostics)
{
    try
    {
        return Parse(std::make_shared<const std::string>(ReadFile(path)), path.string(), diagnostics);
    }
    catch (const Error& error)
    {
        diagnostics.Error({}, error.what() + SuggestPath({}, path));
        return std::nullopt;
    }
}

std::optional<XmlFile> XmlFile::Parse(std::shared_ptr<const std::string> bytes, std::string fileName,
                                      Diagnostics& diagnostics)
{
    XmlFile file;
    file._fileName = std::move(fileName);
    file._source = std::move(bytes);
    file._text = DecodeXmlText(file._source, file._fileName, diagnostics);
    if (!file._text)
        return std::nullopt;

    file._tree = std::make_unique<Tree>();
    const bool hasEntities = file._tree->CopyText(*file._text);
    const pugi::xml_parse_result result = file._tree->Parse();
    const std::size_t errorsBefore = diagnostics.GetErrorCount();
    if (result.status == pugi::status_ok)
        Checker(file, hasEntities, diagnostics).Run();
    else
        file.ReportSyntaxError(result, diagnostics);
    if (diagnostics.GetErrorCount() != errorsBefore)
        return std::nullopt;
    return file;
}

SourcePlace XmlFile::PlaceOf(pugi::xml_node node) const
{
    for (; !node.empty(); node = node.parent())
    {
        if (const auto offset = OffsetOf(node.name()))
            return PlaceAt(*offset);
        if (const auto offset = OffsetOf(node.value()))
            return PlaceAt(std::min(_text->find_first_not_of(" \t\r\n", *offset), _text->size()));
        // An element that was renamed may still have its attributes.
        for (const pugi::xml_attribute attribute : node.attributes())
            if (const auto offset = OffsetOf(attribute.name()))
                return PlaceAt(*offset);
    }
    return {_fileName, 0};
}

bool XmlFile::CheckVersion(std::int64_t supported, Diagnostics& diagnostics) const
{
    const pugi::xml_node root = GetRoot();
    const char* text = root.attribute("version").value();
    std::int64_t version = 0;
    if (ParseValue(text, version) == nullptr && version == supported)
        return true;
    diagnostics.Error(PlaceOf(root),
                      version > supported
                          ? fmt::format("the file is in version {} of the format, and this Tenon reads up to version "
                                        "{}; open it with a newer Tenon",
                                        version, supported)
                          : fmt::format(R"(the version "{}" is missing or unreadable; write <{} version="{}">)", text,
                                        root.name(), supported));
    return false;
}

std::optional<std::size_t> XmlFile::OffsetOf(const char* text) const
{
    const char* begin = _tree->buffer.data();
    if (std::less{}(text, begin) || std::greater_equal{}(text, begin + _tree->buffer.size()))
        return std::nullopt;
    return static_cast<std::size_t>(text - begin);
}

SourcePlace XmlFile::PlaceAt(std::size_t offset) const
{
    if (_lineStarts.empty())
    {
        _lineStarts.push_back(0);
        const char lineEnd = _text->find('\n') != NotFound ? '\n' : '\r';
        for (std::size_t end = _text->find(lineEnd); end != NotFound; end = _text->find(lineEnd, end + 1))
            _lineStarts.push_back(end + 1);
    }
    return {_fileName, static_cast<std::size_t>(std::ranges::upper_bound(_lineStarts, offset) - _lineStarts.begin())};
}

void XmlFile::ReportSyntaxError(const pugi::xml_parse_result& result, Diagnostics& diagnostics) const
{
    if (const std::size_t marker = FindConflictMarker(*_text); marker != NotFound)
        return diagnostics.Error(PlaceAt(marker), ConflictMessage);
    const std::size_t lastVisible = _text->find_last_not_of(" \t\r\n");
    diagnostics.Error(PlaceAt(std::min(static_cast<std::size_t>(result.offset), lastVisible)),
                      fmt::format("malformed XML: {}", Explain(result.status)));
}

} // namespace tenon
