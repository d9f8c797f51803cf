#pragma once

#include "DocumentText.h"
#include "merge/Diff.h"
#include "merge/Merge.h"
#include "merge/Resolve.h"

namespace tenon::test
{

using merge::Side;

/// Every prefab is a car with an Aerial, and a Wheel that holds a Hub.
inline std::optional<merge::PrefabPart> FindInCar(const std::string& /*prefab*/, const std::string& source)
{
    const std::string wheel = "00000000000000f1";
    if (source == wheel || source == "Wheel")
        return merge::PrefabPart{"Wheel", {wheel, "Car"}};
    return source == "Hub" ? merge::PrefabPart{source, {source, wheel, "Car"}}
                           : merge::PrefabPart{source, {source, "Car"}};
}

/// A few built-in types, as the command line would describe them.
inline const merge::FileFacts& GetFacts()
{
    using enum merge::FieldKind;
    static const merge::FileFacts facts{{{"Transform", {{{"posX", {Value, "0"}}, {"posY", {Value, "0"}}}, 1}},
                                         {"Rigidbody", {{{"mass", {Value, "1"}}, {"drag", {Value, "0"}}}, 2}},
                                         {"BoxCollider", {{}, 3}},
                                         {"SphereCollider", {{}, 3}},
                                         {"Text", {{{"text", {Text, ""}}}, 4}},
                                         {"Button", {{{"onClick.target", {Reference, ""}}}, 5}},
                                         {"Animator", {{{"states", {EmptyList}}}, 6}},
                                         {"Material", {{{"roughness", {Value, "0.5"}}}, 0, 1}}},
                                        &FindInCar};
    return facts;
}

inline merge::Revision ParseRevision(std::string text)
{
    Diagnostics diagnostics;
    std::optional<merge::Revision> revision =
        merge::Revision::Parse(std::make_shared<const std::string>(std::move(text)), "a.xml", diagnostics);
    if (!revision)
        throw Error(diagnostics.ToText());
    return std::move(*revision);
}

inline merge::Merged MergeTexts(const std::string& base, const std::string& ours, const std::string& theirs)
{
    return merge::Merge(ParseRevision(base), ParseRevision(ours), ParseRevision(theirs), GetFacts());
}

inline std::vector<std::string> DiffTexts(const std::string& older, const std::string& newer)
{
    return merge::Diff(ParseRevision(older), ParseRevision(newer), GetFacts());
}

/// A scene of `body`, in which <O is a GameObject and #a is the id 000000000000000a.
inline std::string Scene(std::string_view body)
{
    std::string text;
    for (std::size_t i = 0; i < body.size(); ++i)
    {
        const bool isObject =
            body[i] == 'O' && (body[i + 1] == ' ' || body[i + 1] == '>') && (body[i - 1] == '<' || body[i - 1] == '/');
        text += body[i] == '#' && body[i - 1] != '&' ? "000000000000000"
                                                     : (isObject ? "GameObject" : std::string(1, body[i]));
    }
    return SceneOf(text);
}

} // namespace tenon::test
