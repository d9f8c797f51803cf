#include "HostLog.h"

#include "ScriptScope.h"

#include <tenon/scene/GameObject.h>

#include <charconv>

namespace tenon::host
{
namespace
{

/// The level travels apart from the text.
std::string_view WithoutLevel(std::string_view text, LogLevel level)
{
    const std::string_view prefix = level == LogLevel::Warning ? "warning: " : "error: ";
    return level != LogLevel::Info && text.starts_with(prefix) ? text.substr(prefix.size()) : text;
}

/// For "file:line: warning: ...".
void ReadPlace(protocol::LogLine& line)
{
    const std::string_view text = line.text;
    const std::size_t end = text.find(line.level == LogLevel::Warning ? ": warning: " : ": error: ");
    const std::size_t colon = end != std::string_view::npos ? text.substr(0, end).rfind(':') : end;
    if (colon != std::string_view::npos && std::from_chars(&text[colon + 1], &text[end], line.line).ptr == &text[end])
        line.file = std::filesystem::absolute(text.substr(0, std::max<std::size_t>(colon, 1))).string();
}

} // namespace

HostLog::HostLog(EditorLink& link)
    : _limiter(
          [&link](protocol::LogLine line)
          {
              if (!link.IsBackedUp())
                  link.Send(std::move(line));
          }),
      _sink([this](LogLevel level, std::string_view text) { Write(level, text); })
{
}

void HostLog::SetProjectFolder(const std::filesystem::path& folder)
{
    const std::scoped_lock lock(_mutex);
    _folder = weakly_canonical(absolute(folder));
}

void HostLog::NoteNewCode()
{
    const std::scoped_lock lock(_mutex);
    _callSites = {};
}

void HostLog::Flush(bool atOnce)
{
    const std::scoped_lock lock(_mutex);
    atOnce ? _limiter.Flush() : _limiter.FlushIfDue();
}

void HostLog::Write(LogLevel level, std::string_view text)
{
    const detail::ScriptScope* scope = detail::ScriptScope::FindInnermostScript();
    if (scope == nullptr && level == LogLevel::Warning && _isQuiet)
        return;
    const Transform* transform = scope != nullptr ? scope->GetObject() : nullptr;
    protocol::LogLine added;
    added.level = level;
    added.text = WithoutLevel(text, level);
    added.object = transform != nullptr ? transform->GetGameObject()->GetId() : ObjectId::None;

    const auto locate = [&](protocol::LogLine& line)
    {
        if (scope == nullptr)
        {
            ReadPlace(line);
            return std::string();
        }
        const std::source_location& registration = scope->GetType().registration;
        const SourcePlace place =
            _callSites.FindCaller(_folder, scope).value_or(SourcePlace{registration.file_name(), registration.line()});
        line.file = (_folder / place.file).lexically_normal().string();
        line.line = static_cast<int>(place.line);
        return fmt::format("in {}{}", scope->GetActivity(),
                           transform != nullptr ? fmt::format(" on '{}'", transform->GetGameObject()->GetName()) : "");
    };
    const std::scoped_lock lock(_mutex);
    _limiter.Add(scope != nullptr ? std::string_view(scope->GetType().name) : "the engine", std::move(added), locate);
}

} // namespace tenon::host
