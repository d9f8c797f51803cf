#include "ImportedModel.h"

#include "ByteStream.h"
#include "ModelCheck.h"

namespace tenon
{

void Transfer(auto& stream, MeshData& mesh)
{
    stream(mesh.vertices, mesh.indices, mesh.bounds, mesh.influences);
}

void Transfer(auto& stream, ImportedMesh& mesh)
{
    stream(mesh.name, mesh.data);
}

void Transfer(auto& stream, ImportedTexture& texture)
{
    stream(texture.source, texture.isEmbedded);
}

void Transfer(auto& stream, ImportedMaterial::Values& values)
{
    stream(values.blend, values.unlit, values.doubleSided, values.wrap, values.filter, values.alphaCutoff,
           values.baseColor, values.metallic, values.roughness, values.normalStrength, values.emissiveColor,
           values.emissiveIntensity, values.tiling, values.offset);
}

void Transfer(auto& stream, ImportedMaterial& material)
{
    stream(material.name, material.values, material.baseColor, material.metallicRoughness, material.normal,
           material.occlusion, material.emissive, material.height);
}

void Transfer(auto& stream, ImportedPicture& picture)
{
    stream(picture.name, picture.bytes);
}

void Transfer(auto& stream, ImportInput& input)
{
    stream(input.path, input.hash);
}

void Transfer(auto& stream, ModelData::Node& node)
{
    stream(node.name, node.parent, node.position, node.rotation, node.scale, node.reach);
}

void Transfer(auto& stream, ModelData::Joint& joint)
{
    stream(joint.fromMesh, joint.node);
}

void Transfer(auto& stream, ModelData::Part& part)
{
    stream(part.node, part.mesh, part.material, part.matrix, part.firstJoint, part.skin);
}

void Transfer(auto& stream, ClipData::Track& track)
{
    stream(track.node, track.channel, track.times, track.values);
}

void Transfer(auto& stream, ClipData& clip)
{
    stream(clip.name, clip.length, clip.tracks);
}

void Transfer(auto& stream, ModelData& layout)
{
    stream(layout.nodes, layout.parts, layout.bounds, layout.joints, layout.skins, layout.clips);
}

void Transfer(auto& stream, ImportedModel& model)
{
    stream(model.inputs, model.warnings, model.layout, model.meshes, model.materials, model.pictures);
}

std::string ToBytes(ImportedModel model)
{
    ByteWriter writer;
    writer(model);
    return writer.Take();
}

ImportedModel ModelFromBytes(std::string_view bytes)
{
    ImportedModel model;
    ByteReader{bytes}(model);
    CheckModel(model);
    return model;
}

} // namespace tenon
