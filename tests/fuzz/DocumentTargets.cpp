#include "Targets.h"

#include "LogSink.h"
#include "files/SceneDump.h"
#include "files/SceneSaver.h"
#include "prefabs/PrefabFiles.h"

#include <tenon/scene/Event.h>
#include <tenon/scene/MonoBehaviour.h>
#include <tenon/scene/Registration.h>

namespace tenon::fuzz
{
namespace
{

enum class Mood : std::uint8_t
{
    Calm,
    Angry
};

struct Stats
{
    int hp = 3;
    std::vector<Vec2> marks;

    static void Reflect(TypeBuilder<Stats>& type)
    {
        type.Field("hp", &Stats::hp);
        type.Field("marks", &Stats::marks);
    }
};

/// Has a field of each kind.
class Probe : public MonoBehaviour
{
public:
    static void Reflect(TypeBuilder<Probe>& type)
    {
        type.Field("flag", &Probe::_flag);
        type.Field("count", &Probe::_count);
        type.Field("speed", &Probe::_speed).Range(0, 20).FormerName("pace");
        type.Field("text", &Probe::_text);
        type.Field("mood", &Probe::_mood);
        type.Field("tint", &Probe::_tint);
        type.Field("target", &Probe::_target);
        type.Field("peers", &Probe::_peers);
        type.Field("stats", &Probe::_stats);
        type.Field("squad", &Probe::_squad);
        type.Field("onHit", &Probe::_onHit);
        type.Method("Halt", &Probe::Halt);
    }

    void Halt() { _speed = 0; }

private:
    bool _flag = false;
    std::uint8_t _count = 0;
    float _speed = 1;
    std::string _text;
    Mood _mood = Mood::Calm;
    Color _tint;
    Ref<Transform> _target;
    std::vector<Ref<Probe>> _peers;
    Stats _stats;
    std::vector<Stats> _squad;
    Event _onHit;
};

std::optional<Document> Parse(std::string text, MissingIds missingIds, Diagnostics& diagnostics)
{
    return Document::Parse(std::make_shared<const std::string>(std::move(text)), "a.xml", missingIds, diagnostics);
}

Document ParseOwnText(const std::string& text)
{
    Diagnostics diagnostics;
    std::optional<Document> document = Parse(text, MissingIds::Random, diagnostics);
    Promise(document.has_value(), "what Tenon writes, it can read", diagnostics.ToText() + text);
    return std::move(*document);
}

void LoadAndSave(const Document& document)
{
    const LogSink silence([](LogLevel, std::string_view) {});
    World world(EngineMode::Edit, TENON_FUZZ_DIR "/project");
    detail::WorldState& state = detail::WorldState::Of(world);
    if (Diagnostics diagnostics; !state.scenes.Load(document, LoadSceneMode::Single, diagnostics))
        return;
    detail::DumpWorld(world);
    ParseOwnText(detail::WriteSnapshot(state, *SceneManager::GetActiveScene()));
}

/// Nothing if it is refused.
std::optional<Document> ReadAndRewrite(const std::string& input)
{
    Diagnostics diagnostics;
    std::optional<Document> document = Parse(input, MissingIds::Repeatable, diagnostics);
    Promise(document.has_value() != diagnostics.HasErrors(), "a file is refused exactly when it has an error");
    if (!document)
        return std::nullopt;
    const std::string text = document->ToText();
    Promise(ParseOwnText(text).ToText() == text, "saving again changes no byte", text);
    return document;
}

} // namespace

/// A scene, and then the prefabs A.prefab and B.prefab.
bool ReadDocument(std::string_view input)
{
    const std::vector<std::string> files = SplitFiles(input, 3);
    const std::optional<Document> document = ReadAndRewrite(files[0]);
    if (!document)
        return false;
    PrefabFiles prefabs(TENON_FUZZ_DIR "/project", {{"A.prefab", std::make_shared<const std::string>(files[1])},
                                                    {"B.prefab", std::make_shared<const std::string>(files[2])}});
    Diagnostics diagnostics;
    Expand(*document, prefabs, diagnostics);
    LoadAndSave(*document);
    return true;
}

/// What stands inside a root that has no version.
bool UpgradeDocument(std::string_view input)
{
    return ReadAndRewrite(std::string("<Scene>").append(input).append("</Scene>")).has_value();
}

} // namespace tenon::fuzz

REGISTER_SCRIPT(tenon::fuzz::Probe, "Probe");
