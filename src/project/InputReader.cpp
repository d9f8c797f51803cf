#include "InputReader.h"

#include "NumberRefusal.h"
#include "Numbers.h"
#include "Spelling.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <sstream>

namespace tenon
{
namespace
{

using detail::InputBinding;

/// Reads the attributes of one element. One that is absent or bad leaves its value alone.
struct AttributeReader
{
    const XmlFile& file;
    pugi::xml_node element;
    Diagnostics& diagnostics;

    void Refuse(const char* attribute, std::string_view problem) const
    {
        const std::string_view name = element.attribute("name").value();
        diagnostics.Error(file.PlaceOf(element),
                          fmt::format("{}{}.{} {}", name.empty() ? "" : fmt::format("'{}': ", name), element.name(),
                                      attribute, problem));
    }

    template <class Number>
    void Read(const char* attribute, Number& value, Number lowest, Number highest) const
    {
        const pugi::xml_attribute text = element.attribute(attribute);
        Number number = 0;
        if (const ParseProblem problem = ParseValue(text.value(), number);
            problem == nullptr && number >= lowest && number <= highest)
            value = number;
        else if (!text.empty())
            Refuse(attribute,
                   DescribeBadNumber(text.value(), problem, fmt::format("a number from {} to {}", lowest, highest)));
    }

    void Read(const char* attribute, bool& value) const
    {
        if (const pugi::xml_attribute text = element.attribute(attribute);
            !text.empty() && ParseValue(text.value(), value) != nullptr)
            Refuse(attribute, fmt::format("is \"{}\"; write true or false", text.value()));
    }

    template <class Control>
    void Read(const char* attribute, std::vector<Control>& controls, const detail::ControlNames<Control>& known) const
    {
        std::istringstream words(element.attribute(attribute).value());
        for (std::string word; words >> word;)
        {
            const auto found =
                std::ranges::find_if(known.names, [&](const auto& name) { return EqualsIgnoringCase(name, word); });
            if (found != known.names.end())
                controls.push_back(known.controls[static_cast<std::size_t>(found - known.names.begin())]);
            else
                Refuse(attribute, fmt::format("cannot be bound to '{}'{}", word, DidYouMean(word, known.names)));
        }
    }
};

void ReadAxis(const AttributeReader& reader, InputBinding& axis)
{
    constexpr float Most = 1e6f;
    axis.sensitivity = axis.gravity = detail::UsualAxisSpeed;
    reader.Read("negative", axis.negative, detail::GetButtonNames());
    reader.Read("positive", axis.positive, detail::GetButtonNames());
    reader.Read("analog", axis.analog, detail::GetAnalogNames());
    reader.Read("sensitivity", axis.sensitivity, 0.0f, Most);
    reader.Read("gravity", axis.gravity, 0.0f, Most);
    reader.Read("scale", axis.scale, 0.0f, Most);
    reader.Read("snap", axis.snap);
    reader.Read("invert", axis.invert);
}

InputBinding ReadBinding(const AttributeReader& reader, bool isAxis, const UnknownNameCheck& warnOfUnknown)
{
    InputBinding binding{std::string(Trim(reader.element.attribute("name").value()))};
    if (isAxis)
    {
        warnOfUnknown(
            reader.element,
            {"name", "negative", "positive", "analog", "sensitivity", "gravity", "scale", "snap", "invert", "gamepad"},
            {});
        ReadAxis(reader, binding);
    }
    else
    {
        warnOfUnknown(reader.element, {"name", "buttons", "gamepad"}, {});
        reader.Read("buttons", binding.positive, detail::GetButtonNames());
    }
    std::int64_t gamepad = AnyGamepad;
    reader.Read<std::int64_t>("gamepad", gamepad, 0, MaxGamepads - 1);
    binding.gamepad = static_cast<int>(gamepad);
    return binding;
}

} // namespace

void ReadInputSettings(const XmlFile& file, pugi::xml_node input, detail::InputSettings& settings,
                       Diagnostics& diagnostics, const UnknownNameCheck& warnOfUnknown)
{
    if (!input.previous_sibling("Input").empty())
    {
        diagnostics.Error(file.PlaceOf(input), "this is a second <Input>; keep one");
        return;
    }
    warnOfUnknown(input, {"deadZone"}, {"Axis", "Action"});
    AttributeReader{file, input, diagnostics}.Read("deadZone", settings.deadZone, 0.0f, 0.9f);

    std::set<std::string> names;
    for (const pugi::xml_node element : input.children())
    {
        const std::string_view kind = element.name();
        if (kind != "Axis" && kind != "Action")
            continue;
        const AttributeReader reader{file, element, diagnostics};
        InputBinding binding = ReadBinding(reader, kind == "Axis", warnOfUnknown);
        if (binding.name.empty())
            reader.Refuse("name", "is missing; scripts need it to ask for this");
        else if (!names.insert(binding.name).second)
            reader.Refuse("name", "is already taken; list all its controls in one element");
        std::erase_if(settings.bindings, [&](const InputBinding& other) { return other.name == binding.name; });
        settings.bindings.push_back(std::move(binding));
    }
}

} // namespace tenon
