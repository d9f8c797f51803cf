#include "AnimationTest.h"
#include "GltfFile.h"

namespace tenon::test
{
namespace
{

struct Clips : AnimationTest
{
    /// Where a clip of a model puts a bone.
    static Matrix3x4 At(const std::string& model, const std::string& clip, float seconds, const char* bone = "Root")
    {
        Animator* animator = CreateArm(clip, model);
        animator->SetLoop(false);
        animator->Advance(seconds);
        return animator->GetBoneMatrix(bone);
    }

    GltfFile file = MakeArm();
};

TEST_F(Clips, StepsSplinesAndWideTurnsFollowTheSpecification)
{
    file.AddTrack("Step", 1, "translation", {0, 1, 2}, {0, 0, 0, 0, 1, 0, 0, 5, 0})["interpolation"] = "STEP";
    file.AddTrack("Spline", 1, "translation", {0, 2},
                  {0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0})["interpolation"] = "CUBICSPLINE";
    const Quat far = Quat::Euler(170, 0, 0);
    file.AddTrack("Turn", 1, "rotation", {0, 1}, {0, 0, 0, 1, -far.x, 0, 0, -far.w});
    file.Write(folder, "more.gltf");
    EXPECT_EQ(At("more.gltf", "Step", 0.99f).GetTranslation().y, 0);
    EXPECT_EQ(At("more.gltf", "Step", 1.5f).GetTranslation().y, 1);
    EXPECT_EQ(At("more.gltf", "Step", 3).GetTranslation().y, 5);
    EXPECT_NEAR(At("more.gltf", "Spline", 1).GetTranslation().y, 0.5f + 2 * 4 / 8.0f, 1e-4f);
    EXPECT_THAT(At("more.gltf", "Turn", 0.25f).GetAxisY(), IsNear(Quat::Euler(42.5f, 0, 0) * Vec3::Up, 1e-3f));
}

TEST_F(Clips, KeysMayBeWholeNumbersInADataUriOrSparse)
{
    // The shorts 0, 0, 32767 and 0: half a turn about Z.
    file.json["buffers"][1] = {{"byteLength", 8}, {"uri", "data:application/octet-stream;base64,AAAAAP9/AAA="}};
    const std::size_t turned = file.AddTrack("Packed", 1, "rotation", {0}, {0, 0, 0, 1})["output"];
    file.json["accessors"][turned]["componentType"] = 5122;
    file.json["bufferViews"].back() = {{"buffer", 1}, {"byteLength", 8}};

    const std::size_t moved = file.AddTrack("Packed", 1, "translation", {0, 1}, {0, 8, 0})["output"];
    const std::size_t place = file.AddView("\1");
    Json& sparse = file.json["accessors"][moved];
    sparse["sparse"] = {{"count", 1},
                        {"indices", {{"bufferView", place}, {"componentType", 5121}}},
                        {"values", {{"bufferView", sparse["bufferView"]}}}};
    sparse["count"] = 2;
    sparse.erase("bufferView");
    file.Write(folder, "packed.gltf");
    EXPECT_THAT(At("packed.gltf", "Packed", 0.5f, "Hand").GetTranslation(), IsNear(Vec3{0, 3, 0}));
}

TEST_F(Clips, AMirroredNodeAndANamesakeMoveAsTheFileSays)
{
    file.json["nodes"][1]["scale"] = {-1, -1, 1};
    file.json["nodes"][0]["name"] = "Hand";
    file.AddTrack("Still", 1, "rotation", {0}, {0, 0, 0, 1});
    file.Write(folder, "odd.glb");
    EXPECT_THAT(At("odd.glb", "Still", 0, "Hand.2").GetTranslation(), IsNear(Vec3::Down));
}

TEST_F(Clips, ADamagedClipIsLeftOutAndTheRestPlay)
{
    file.AddTrack("Nan", 1, "scale", {0}, {1, NAN, 1});
    file.AddTrack("Backwards", 1, "scale", {1, 0}, {1, 1, 1, 2, 2, 2});
    file.AddTrack("Short", 1, "scale", {0, 1}, {1, 1, 1});
    file.AddTrack("Nobody", 99, "scale", {0}, {1, 1, 1});
    file.AddTrack("Beyond", 1, "scale", {0}, {1, 1, 1});
    file.json["accessors"].back()["count"] = 1000;
    file.Write(folder, "bad.glb");
    EXPECT_FLOAT_EQ(At("bad.glb", "Slide", 0.5f).GetTranslation().x, 0.5f);
    const std::string said = log.Take();
    for (const char* clip : {"Nan", "Backwards", "Short", "Nobody", "Beyond"})
        EXPECT_THAT(said, HasSubstr(fmt::format("bad.glb: warning: the clip '{}' is left out", clip)));
}

TEST_F(Clips, AClipFromAnotherFileMovesTheBonesOfTheSameNames)
{
    file.json = Json::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
        "nodes": [{"name": "Tail", "children": [1]}, {"name": "Hand"}]})");
    file.AddTrack("Reach", 1, "translation", {0, 1}, {0, 1, 0, 0, 3, 0});
    file.AddTrack("Wag", 0, "translation", {0, 1}, {0, 1, 0, 0, 3, 0});
    file.Write(folder, "moves.glb");
    EXPECT_FLOAT_EQ(At("arm.glb", "moves.glb#Reach", 0.5f, "Hand").GetTranslation().y, 2);
    EXPECT_FLOAT_EQ(At("arm.glb", "moves.glb", 1, "Hand").GetTranslation().y, 3);
    At("arm.glb", "moves.glb#Wag", 1);
    EXPECT_THAT(TakeLine(), HasSubstr("'moves.glb#Wag' moves no bone that the model 'arm' has"));
}

TEST_F(Clips, OverAChangeOfModelTheStateAndTimeCarryOn)
{
    file.json["animations"].clear();
    file.AddTrack("Slide", 1, "translation", {0, 1}, {0, 0, 0, 0, 0, 8});
    file.Write(folder, "other.glb");
    Animator* arm = CreateArm("Slide");
    Run(0.25);
    arm->GetComponent<MeshRenderer>()->SetModel("other.glb");
    EXPECT_THAT(arm->GetBonePosition("Root"), IsNear(Vec3{0, 0, 2}));
}

TEST_F(Clips, AModelThatIsReloadedPlaysOnWithItsNewClip)
{
    Animator* arm = CreateArm("Slide");
    Run(0.25);
    ASSERT_THAT(Draws(), SizeIs(2));
    file.json["animations"].clear();
    file.AddTrack("Slide", 1, "translation", {0, 1}, {0, 0, 0, 0, 0, 8});
    file.Write(folder, "arm.glb");
    const std::array changed{folder / "arm.glb"};
    detail::AssetLibrary::Of(detail::WorldState::Of(*world)).Reload(changed);
    Run(0.25);
    EXPECT_THAT(arm->GetBonePosition("Root"), IsNear(Vec3{0, 0, 4}));
    EXPECT_GT(Draws().at(0).firstJoint, 0U);
}

TEST_F(Clips, AnFbxSkinFollowsABoneWithPivots)
{
    // The mesh, two nodes deep, is bound to a bone a metre up, whose clip turns it a quarter about Z.
    constexpr const char* Text = R"(; FBX 7.4.0 project file
FBXHeaderExtension: {
    FBXVersion: 7400
}
GlobalSettings: {
    Properties70: {
        P: "TimeMode", "enum", "", "",6
    }
}
Objects: {
    Geometry: 1, "Geometry::Fin", "Mesh" {
        Vertices: *9 { a: 0,0,0,0,100,0,0,0,100 }
        PolygonVertexIndex: *3 { a: 0,1,-3 }
    }
    Model: 2, "Model::Fin", "Mesh" {
        Properties70: {
        }
    }
    Model: 11, "Model::Inner", "Null" {
        Properties70: {
        }
    }
    Model: 12, "Model::Outer", "Null" {
        Properties70: {
            P: "Lcl Translation", "Lcl Translation", "", "A",0,200,0
        }
    }
    Model: 3, "Model::Root", "LimbNode" {
        Properties70: {
            P: "Lcl Translation", "Lcl Translation", "", "A",0,100,0
            P: "PreRotation", "Vector3D", "", "",0,0,90
            P: "Lcl Rotation", "Lcl Rotation", "", "A",0,0,0
            PIVOT
        }
    }
    Deformer: 4, "Deformer::Skin", "Skin" {
    }
    Deformer: 5, "SubDeformer::Root", "Cluster" {
        Indexes: *3 { a: 0,1,2 }
        Weights: *3 { a: 1,1,1 }
        Transform: *16 { a: 0,-1,0,0,1,0,0,0,0,0,1,0,100,0,0,1 }
        TransformLink: *16 { a: 0,1,0,0,-1,0,0,0,0,0,1,0,0,100,0,1 }
    }
    AnimationStack: 6, "AnimStack::Armature|Tip", "" {
    }
    AnimationLayer: 7, "AnimLayer::Base", "" {
    }
    AnimationCurveNode: 8, "AnimCurveNode::R", "" {
    }
    AnimationCurve: 9, "AnimCurve::", "" {
        KeyTime: *2 { a: 0,92372316000 }
        KeyValueFloat: *2 { a: 0,90 }
    }
}
Connections: {
    C: "OO",12,0
    C: "OO",11,12
    C: "OO",2,11
    C: "OO",3,0
    C: "OO",1,2
    C: "OO",4,1
    C: "OO",5,4
    C: "OO",3,5
    C: "OO",7,6
    C: "OO",8,7
    C: "OP",8,3,"Lcl Rotation"
    C: "OP",9,8,"d|Z"
}
)";
    for (const std::string pivot : {"", R"(P: "RotationPivot", "Vector3D", "", "",0,0,50)"})
    {
        std::string text = Text;
        const std::string name = fmt::format("fin{}.fbx", pivot.size());
        folder.Write(name, text.replace(text.find("PIVOT"), 5, pivot));
        EXPECT_THAT(AssetRef<Model>(name)->GetBounds().max, IsNear(Vec3{0, 3, 1}, 1e-4f)) << pivot;
        Animator* fin = CreateArm("Tip", name);
        fin->SetLoop(false);
        EXPECT_NEAR(fin->GetCurrentLength(), 2, 1e-4f);
        fin->Advance(2);
        const Bounds bounds = fin->GetComponent<MeshRenderer>()->GetBounds();
        EXPECT_THAT(bounds.min, IsNear(Vec3{1, 1, 0}, 1e-4f)) << pivot;
        EXPECT_THAT(bounds.max, IsNear(Vec3{2, 1, 1}, 1e-4f)) << pivot;
    }
}

TEST_F(Clips, CullingFollowsThePoseAndPosedModelsShareTheirDraws)
{
    const auto place = [](const std::string& clip, const Vec3& position)
    {
        Animator* arm = CreateArm(clip);
        arm->GetTransform()->SetPosition(position);
        arm->GetGameObject()->SetStatic(true);
        return arm;
    };
    Animator* behind = place("Left", {0, -1, -2});
    Tick();
    EXPECT_THAT(Draws(), IsEmpty());
    behind->SetClip("Far");
    place("Right", {0, 0, 9});
    const std::vector<MeshDraw> posed = Draws();
    ASSERT_THAT(posed, SizeIs(2));
    for (const MeshDraw& draw : posed)
        EXPECT_TRUE(draw.instances.count == 2 && draw.firstJoint > 0);

    Destroy(behind);
    Tick();
    EXPECT_THAT(Draws(), SizeIs(2));
    EXPECT_EQ(packet->instances.size(), 4U);
}

TEST_F(Clips, TheKnightsBoundsHoldEveryVertexOfEveryClip)
{
    const std::filesystem::path knight = SampleDataFolder() / "models/knight/Knight.glb";
    if (!exists(knight))
        GTEST_SKIP() << "the sample models are absent";
    Animator* animator = CreateArm("", knight.string());
    animator->GetTransform()->SetPosition({0, 0, 9});
    const std::vector<std::string> clips = animator->GetClipNames();
    ASSERT_THAT(clips, SizeIs(76));
    for (const std::string& clip : clips)
    {
        animator->Play(clip, 0.6f);
        Tick();
        Bounds drawn;
        for (const MeshDraw& draw : Draws())
            for (std::size_t vertex = 0; vertex < draw.mesh->vertices.size(); vertex += 7)
            {
                const Influences pull = draw.mesh->influences.empty() ? Influences() : draw.mesh->influences[vertex];
                Vec3 position;
                for (std::size_t i = 0; i < 4; ++i)
                    position += packet->instances.at(draw.firstJoint + pull.joints[i])
                                    .world.TransformPoint(draw.mesh->vertices[vertex].position) *
                                (static_cast<float>(pull.weights[i]) / Influences::FullWeight);
                drawn.Encapsulate(position + Vec3{0, 0, 9});
            }
        const Bounds bounds = animator->GetComponent<MeshRenderer>()->GetBounds();
        const Bounds padded = Bounds::Around(bounds.GetCenter(), bounds.GetSize() * 1.0001f);
        EXPECT_TRUE(padded.Contains(drawn.min) && padded.Contains(drawn.max)) << clip;
        EXPECT_LT(bounds.GetSize().Length(), drawn.GetSize().Length() * 1.5f) << clip;
    }
}

} // namespace
} // namespace tenon::test
