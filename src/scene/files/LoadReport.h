#pragma once

#include "Diagnostics.h"
#include "Document.h"

#include <tenon/core/FunctionRef.h>

#include <map>
#include <set>

namespace tenon::detail
{

/// Words the problems of one file: each names its line and its object.
class LoadReport
{
public:
    /// `file` is a Document or an XmlFile.
    template <class File>
    LoadReport(const File& file, Diagnostics& diagnostics)
        : _placeOf([&file](pugi::xml_node node) { return file.PlaceOf(node); }), _diagnostics(&diagnostics),
          _errorsBefore(diagnostics.GetErrorCount())
    {
    }

    SourcePlace PlaceOf(pugi::xml_node node) const { return _placeOf(node); }
    /// Puts the name of the node's object, if it is in one, before `message`.
    static std::string About(pugi::xml_node node, std::string_view message);

    /// Once, however many instances of a prefab share the node.
    void Error(pugi::xml_node node, std::string_view message);

    /// One warning for each `subject`, at its first place, with the number of the others.
    void Warn(pugi::xml_node node, std::string subject, FunctionRef<std::string()> message);

    /// The same, with the message as its own subject.
    void Warn(pugi::xml_node node, const std::string& message);

    /// Hands over the warnings; false if there was an error.
    bool Finish();

private:
    struct Warning
    {
        SourcePlace place;
        std::string message;
        std::size_t count = 0;
    };

    std::function<SourcePlace(pugi::xml_node)> _placeOf;
    Diagnostics* _diagnostics;
    std::size_t _errorsBefore;
    std::map<std::string, Warning> _warnings;
    std::set<std::pair<pugi::xml_node, std::string>> _errors;
};

} // namespace tenon::detail
