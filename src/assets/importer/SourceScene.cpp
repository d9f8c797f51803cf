#include "SourceScene.h"

#include "Files.h"
#include "FolderSearch.h"
#include "GltfRewrite.h"

#include <tenon/core/Error.h>

#include <assimp/MemoryIOWrapper.h>
#include <assimp/commonMetaData.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <fmt/core.h>

namespace tenon::importer
{
namespace
{

/// Shows Assimp the model under a bare name, and finds whatever else it asks for beside the real one.
class FileServer final : public Assimp::IOSystem
{
public:
    FileServer(std::string name, std::string bytes, SourceFiles& files)
        : _name(std::move(name)), _bytes(std::move(bytes)), _files(&files)
    {
    }

    /// Otherwise Assimp tries spellings of its own.
    bool Exists(const char* /*path*/) const override { return true; }
    char getOsSeparator() const override { return '/'; }

    Assimp::IOStream* Open(const char* path, const char* /*mode*/) override
    {
        const std::string* bytes = path == _name ? &_bytes : _files->Find(path);
        if (bytes == nullptr)
            return nullptr;
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes->data()), bytes->size());
    }

    void Close(Assimp::IOStream* stream) override { delete stream; }

private:
    std::string _name;
    std::string _bytes;
    SourceFiles* _files;
};

template <class Value>
Value SettingOf(const aiScene& scene, const std::string& name, Value value)
{
    if (scene.mMetaData != nullptr)
        scene.mMetaData->Get(name, value);
    return value;
}

/// To glTF's space: right-handed, +Y up, +Z to the front, in metres.
Matrix3x4 ReadFbxSpace(const aiScene& scene)
{
    const auto centimetres = SettingOf<double>(scene, "UnitScaleFactor", SettingOf(scene, "UnitScaleFactor", 1.0f));
    const auto metres = static_cast<float>(centimetres / 100);
    const Matrix3x4 identity;
    const auto row = [&](const std::string& name, std::int32_t usual)
    {
        const auto axis = static_cast<std::size_t>(SettingOf(scene, name, usual));
        return axis < 3 ? identity.rows[axis] * (SettingOf(scene, name + "Sign", 1) < 0 ? -1.0f : 1.0f) : Vec4();
    };
    Matrix3x4 space{{row("CoordAxis", 0), row("UpAxis", 1), row("FrontAxis", 2)}};
    if (space.Determinant() == 0 || !std::isnormal(metres) || metres < 0)
        throw Error("its settings for axes and units make no sense");
    for (Vec4& axis : space.rows)
        axis = axis * metres;
    return space;
}

} // namespace

SourceScene::SourceScene(const std::filesystem::path& file, SourceFiles& files)
{
    std::string bytes = ReadFile(file);
    if (bytes.empty())
        throw Error("the file is empty");
    if (bytes.starts_with("version https://git-lfs"))
        throw Error("the file is only a Git LFS pointer; run `git lfs pull`");
    std::string extension = ToLowerCase(file.extension().string());
    if (extension == ".fbx" || extension == ".obj")
        _format = extension == ".fbx" ? Format::Fbx : Format::Obj;
    else
    {
        bytes = RewriteGltf(bytes, files, _gltfClips);
        extension = IsGlb(bytes) ? ".glb" : ".gltf";
    }

    constexpr float CreaseAngle = 60;
    const std::string name = file.stem().string() + extension;
    _importer.SetIOHandler(std::make_unique<FileServer>(name, std::move(bytes), files).release());
    _importer.SetPropertyFloat(AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, CreaseAngle);
    const unsigned normals = _format != Format::Gltf ? unsigned{aiProcess_GenSmoothNormals} : 0U;
    _scene = _importer.ReadFile(name, aiProcess_Triangulate | normals);
    if (_scene == nullptr && files.GetMissing())
        throw Error(fmt::format("it needs the file '{}', which is missing", *files.GetMissing()));
    if (_scene == nullptr || _scene->mRootNode == nullptr)
        throw Error(fmt::format("it is damaged ({})", _importer.GetErrorString()));

    // Of the ways to change hands, this one keeps both up and the front.
    _conversion = Matrix3x4::Compose(Vec3::Zero, Quat::Identity, {-1, 1, 1});
    if (_format == Format::Fbx)
        _conversion = _conversion * ReadFbxSpace(*_scene);
    _reverse = _conversion.Inverse();
}

bool SourceScene::IsFromBlender() const
{
    return std::string_view(SettingOf(*_scene, AI_METADATA_SOURCE_GENERATOR, aiString()).C_Str())
        .starts_with("Blender");
}

Matrix3x4 SourceScene::Convert(const aiMatrix4x4& m) const
{
    const Matrix3x4 matrix{{Vec4{m.a1, m.a2, m.a3, m.a4}, Vec4{m.b1, m.b2, m.b3, m.b4}, Vec4{m.c1, m.c2, m.c3, m.c4}}};
    return matrix == Matrix3x4() ? matrix : _conversion * matrix * _reverse;
}

} // namespace tenon::importer
