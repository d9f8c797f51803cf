#pragma once

#include "LogCapture.h"
#include "NearVector.h"
#include "TempFolder.h"
#include "ThrowsError.h"

#include <tenon/Tenon.h>

#include <map>

namespace tenon::test
{

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// Notes each hook as "object.Hook", and then does what the test gave it to do there.
class Probe : public MonoBehaviour
{
public:
    using Action = std::function<void(Probe&)>;

    static inline std::vector<std::string> calls;
    /// By "object.Hook".
    static inline std::map<std::string, Action> actions;

    static void Reflect(TypeBuilder<Probe>& type);

    void Awake() override { Note("Awake"); }
    void OnEnable() override { Note("OnEnable"); }
    void Start() override { Note("Start"); }
    void FixedUpdate() override { Note("FixedUpdate"); }
    void Update() override { Note("Update"); }
    void LateUpdate() override { Note("LateUpdate"); }
    void OnDisable() override { Note("OnDisable"); }
    void OnDestroy() override { Note("OnDestroy"); }

    int value = 0;
    Ref<GameObject> friendObject;
    Ref<Probe> friendProbe;

protected:
    void Note(const std::string& hook);
};

/// A World in a folder of its own. The test fails if it leaves anything in the log.
class SceneTest : public testing::Test
{
public:
    explicit SceneTest(EngineMode mode = EngineMode::Play);
    ~SceneTest() override;

    static GameObject* Create(std::string_view name, GameObject* parent = nullptr);
    static Probe* CreateProbe(std::string_view name, GameObject* parent = nullptr);
    /// The hooks since the last call, with spaces between; given `only`, just those of that name.
    static std::string TakeCalls(std::string_view only = {});
    static void On(const std::string& call, Probe::Action action) { Probe::actions[call] = std::move(action); }
    static std::vector<std::string> NamesOf(const std::vector<GameObject*>& objects);

    /// Too short for a fixed step, unless many add up.
    void Tick(int frames = 1) const;
    /// Writes scenes/NAME.xml around the objects.
    std::string WriteScene(const std::string& name, const std::string& objects) const;
    bool Open(const std::string& objects) const { return world->OpenScene(WriteScene("main", objects)); }
    /// The active scene's text.
    std::string Save() const;

    TempFolder folder;
    LogCapture log;
    std::unique_ptr<World> world;
};

} // namespace tenon::test
