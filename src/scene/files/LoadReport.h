#pragma once

#include "Diagnostics.h"
#include "Document.h"

#include <tenon/core/FunctionRef.h>

#include <map>

namespace tenon::detail
{

/// Words the problems of one document: each names its line and its object.
class LoadReport
{
public:
    LoadReport(const Document& document, Diagnostics& diagnostics)
        : _document(&document), _diagnostics(&diagnostics), _errorsBefore(diagnostics.GetErrorCount())
    {
    }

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

    const Document* _document;
    Diagnostics* _diagnostics;
    std::size_t _errorsBefore;
    std::map<std::string, Warning> _warnings;
};

} // namespace tenon::detail
