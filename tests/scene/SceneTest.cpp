#include "SceneTest.h"

namespace tenon::test
{

void Probe::Reflect(TypeBuilder<Probe>& type)
{
    type.Field("value", &Probe::value);
    type.Field("friendObject", &Probe::friendObject);
    type.Field("friendProbe", &Probe::friendProbe);
}

void Probe::Note(const std::string& hook)
{
    const auto found = actions.find(calls.emplace_back(GetName() + '.' + hook));
    if (found != actions.end())
        Action(found->second)(*this);
}

REGISTER_SCRIPT(Probe, "A Probe");

SceneTest::SceneTest(EngineMode mode) : world(std::make_unique<World>(mode, folder.GetPath().string()))
{
    Probe::calls.clear();
}

SceneTest::~SceneTest()
{
    Probe::actions.clear();
    world.reset();
    EXPECT_EQ(log.Take(), "");
}

GameObject* SceneTest::Create(std::string_view name, GameObject* parent)
{
    GameObject* object = GameObject::Create(name);
    if (parent != nullptr)
        object->GetTransform()->SetParent(parent->GetTransform(), false);
    return object;
}

Probe* SceneTest::CreateProbe(std::string_view name, GameObject* parent)
{
    return Create(name, parent)->AddComponent<Probe>();
}

std::string SceneTest::TakeCalls(std::string_view only)
{
    std::string text;
    for (const std::string& call : std::exchange(Probe::calls, {}))
        if (only.empty() || call.ends_with('.' + std::string(only)))
            text += (text.empty() ? "" : " ") + call;
    return text;
}

std::vector<std::string> SceneTest::NamesOf(const std::vector<GameObject*>& objects)
{
    std::vector<std::string> names;
    for (const GameObject* object : objects)
        names.push_back(object->GetName());
    return names;
}

void SceneTest::Tick(int frames) const
{
    for (int i = 0; i < frames; ++i)
        world->Tick(1e-4);
}

std::string SceneTest::WriteScene(const std::string& name, const std::string& objects) const
{
    return folder.Write("scenes/" + name + ".xml", "<Scene version=\"1\">\n" + objects + "\n</Scene>\n").string();
}

std::string SceneTest::Save() const
{
    EXPECT_TRUE(SceneManager::SaveScene((folder / "saved.xml").string()));
    return folder.Read("saved.xml");
}

} // namespace tenon::test
