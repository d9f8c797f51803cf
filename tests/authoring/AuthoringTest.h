#pragma once

#include "LogCapture.h"
#include "TempFolder.h"
#include "ThrowsError.h"
#include "Workspace.h"

namespace tenon::test
{

using namespace editor;
using testing::HasSubstr;
using testing::Not;

/// A project with Wheel.prefab (Tyre > Hub) and Car.prefab (Body > Seat, Aerial, and a wheel named Front), and a few
/// types that no host described. The script Follow has `speed` (formerly `pace`), `target`, and a list `stops`.
struct Bench
{
    Bench();

    /// As main.xml, in canonical form.
    void Open(const std::string& objects);
    DocumentScene& Scene() { return workspace->GetScene(); }
    std::string Text() { return Scene().GetDocument().ToText(); }
    void Do(FunctionRef<void(DocumentScene&)> edit, Gesture gesture = Gesture::None);

    /// By the names from its root, with slashes.
    ObjectId At(const std::string& path);
    std::string PathOf(ObjectId object);
    std::string Field(const std::string& path, const std::string& type, const std::string& leaf);
    void Set(const std::string& path, const std::string& type, const std::string& leaf, const std::string& value);
    /// The paths of all objects, with spaces between.
    std::string Tree();
    /// All that the scene means, however it is spelt: no ids, and every default filled in.
    std::string Meaning();

    TempFolder folder;
    LogCapture log;
    TypeCatalog types;
    std::optional<Workspace> workspace;
};

struct AuthoringTest : testing::Test, Bench
{
    ~AuthoringTest() override { EXPECT_EQ(log.Take(), ""); }
};

} // namespace tenon::test
