#include "ImportedModel.h"

#include "ByteStream.h"

namespace tenon
{

void Transfer(auto& stream, ImportedMesh& mesh)
{
    stream(mesh.name, mesh.data.vertices, mesh.data.indices, mesh.data.bounds);
}

void Transfer(auto& stream, ImportedTexture& texture)
{
    stream(texture.source, texture.isEmbedded);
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
    stream(node.name, node.parent, node.position, node.rotation, node.scale);
}

void Transfer(auto& stream, ImportedModel& model)
{
    stream(model.inputs, model.warnings, model.layout.nodes, model.layout.parts, model.layout.bounds, model.meshes,
           model.materials, model.pictures);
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
    return model;
}

} // namespace tenon
