#pragma once

#include "Diagnostics.h"
#include "XmlArena.h"

#include <pugixml.hpp>

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace tenon
{

inline constexpr std::size_t MaxXmlNesting = 64;

/// A well-formed XML file, parsed. Every XML file that Tenon reads comes through here, in whatever encoding and with
/// whatever line ends; the tree is UTF-8 with LF. Nodes stay valid when the XmlFile is moved.
class XmlFile
{
public:
    /// These note every problem that they can find, and return nothing if there was one.
    static std::optional<XmlFile> Load(const std::filesystem::path& path, Diagnostics& diagnostics);
    static std::optional<XmlFile> Parse(std::shared_ptr<const std::string> bytes, std::string fileName,
                                        Diagnostics& diagnostics);

    const pugi::xml_document& GetXml() const { return _tree->xml; }
    pugi::xml_node GetRoot() const { return _tree->xml.document_element(); }
    /// Whether anything below the root's children had an `id` when it was read. If not, none need be looked for.
    bool HasNestedIds() const { return _hasNestedIds; }
    /// Whether anything had a `prefab` or an `instance` when it was read.
    bool MayUsePrefabs() const { return _mayUsePrefabs; }
    const std::string& GetFileName() const { return _fileName; }
    /// The bytes as they were given.
    const std::shared_ptr<const std::string>& GetSource() const { return _source; }

    /// A node that was added after parsing reports the line of its nearest ancestor that was not.
    /// The first call builds a table of lines, so calls must not overlap.
    SourcePlace PlaceOf(pugi::xml_node node) const;

    /// Whether the root's `version` is `supported`; notes an error if it is newer, absent or unreadable.
    bool CheckVersion(std::int64_t supported, Diagnostics& diagnostics) const;

private:
    class Checker;

    /// The parsed nodes, after all that they point into.
    struct Tree
    {
        /// A copy of the text, cut up in place by the parser: a name's address in it is its offset in the text.
        std::string buffer;
        std::optional<XmlArena> arena;
        pugi::xml_document xml;

        /// Returns whether it has an ampersand.
        bool CopyText(std::string_view text);
        pugi::xml_parse_result Parse();
    };

    XmlFile() = default;

    /// Nothing if `text` does not point into the parsed buffer.
    std::optional<std::size_t> OffsetOf(const char* text) const;
    SourcePlace PlaceAt(std::size_t offset) const;
    void ReportSyntaxError(const pugi::xml_parse_result& result, Diagnostics& diagnostics) const;

    std::string _fileName;
    std::shared_ptr<const std::string> _source;
    /// The source in UTF-8; usually the same string.
    std::shared_ptr<const std::string> _text;
    std::unique_ptr<Tree> _tree;
    bool _hasNestedIds = false;
    bool _mayUsePrefabs = false;
    mutable std::vector<std::size_t> _lineStarts;
};

} // namespace tenon
