#pragma once

#include "Document.h"

#include <tenon/core/Error.h>

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace tenon::test
{

/// `body` starts on line 2.
inline std::string SceneOf(std::string_view body)
{
    return fmt::format("<Scene version=\"1\">\n{}</Scene>\n", body);
}

inline std::optional<Document> TryParse(std::string text, Diagnostics& diagnostics,
                                        MissingIds missingIds = MissingIds::Random)
{
    return Document::Parse(std::make_shared<const std::string>(std::move(text)), "a.xml", missingIds, diagnostics);
}

inline Document ParseDocument(std::string text, MissingIds missingIds = MissingIds::Random)
{
    Diagnostics diagnostics;
    std::optional<Document> document = TryParse(std::move(text), diagnostics, missingIds);
    if (!document)
        throw Error(diagnostics.ToText());
    return std::move(*document);
}

inline std::string ErrorsOf(std::string text)
{
    Diagnostics diagnostics;
    EXPECT_FALSE(TryParse(std::move(text), diagnostics));
    return diagnostics.ToText();
}

inline std::string WarningsOf(std::string text)
{
    Diagnostics diagnostics;
    EXPECT_TRUE(TryParse(std::move(text), diagnostics));
    return diagnostics.ToText();
}

inline const DocumentObject& ObjectNamed(const Document& document, std::string_view name)
{
    const ReferenceTarget target = document.Resolve(name);
    if (!target.problem.empty())
        throw Error(target.problem);
    return document.GetObjects()[target.object];
}

/// Objects n0, n1 and so on, each the child of the one after it.
inline std::string ChainOf(std::size_t length)
{
    std::string body;
    for (std::size_t i = 0; i + 1 < length; ++i)
        body += fmt::format("<GameObject name='n{}' parent='n{}'/>\n", i, i + 1);
    return body + fmt::format("<GameObject name='n{}'/>\n", length - 1);
}

} // namespace tenon::test
